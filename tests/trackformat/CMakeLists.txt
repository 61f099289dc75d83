camber_test(trackformat_tests
    SOURCES data_file_test.cpp data_ground_test.cpp data_habits_test.cpp data_rewrite_test.cpp files_test.cpp
        properties_test.cpp surface_test.cpp trk_file_test.cpp data_trackside_test.cpp trk_circuit_test.cpp
    LIBRARIES Camber::smoother rapidcheck)

camber_test(object_tests SOURCES objects_test.cpp LIBRARIES Camber::trackformat)

add_subdirectory(elevation)
add_subdirectory(models)
