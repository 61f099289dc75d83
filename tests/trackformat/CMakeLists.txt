camber_test(trackformat_tests
    SOURCES
        data_file_test.cpp
        data_ground_test.cpp
        data_habits_test.cpp
        data_rewrite_test.cpp
        data_trackside_test.cpp
        files_test.cpp
        layout_edits_test.cpp
        objects_test.cpp
        properties_test.cpp
        surface_test.cpp
        track_textures_test.cpp
        trk_circuit_test.cpp
        trk_file_test.cpp
    LIBRARIES Camber::smoother rapidcheck)

add_subdirectory(elevation)
add_subdirectory(models)
