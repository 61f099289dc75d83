camber_test(mesher_tests
    SOURCES cases_test.cpp closed_forms_test.cpp examples_test.cpp
        properties_test.cpp refusals_test.cpp roadside_test.cpp straights_test.cpp
    LIBRARIES Camber::smoother)
# A library, so that the judge is optimised as the product is.
camber_library(land_judge land/ground_faults.cpp)
target_link_libraries(camber_land_judge PUBLIC Camber::trackformat PRIVATE fmt::fmt)
camber_test(land_tests SOURCES land/land_test.cpp land/runoff_test.cpp LIBRARIES Camber::smoother Camber::land_judge)
camber_test(plant_tests SOURCES trackside/plants_test.cpp LIBRARIES Camber::smoother Camber::land_judge)
camber_test(branch_tests SOURCES branches/branches_test.cpp branches/seeded_test.cpp
    LIBRARIES Camber::smoother Camber::course)
camber_library(trackside_judge trackside/trackside_faults.cpp)
target_link_libraries(camber_trackside_judge PUBLIC Camber::trackformat PRIVATE fmt::fmt)
camber_test(trackside_tests
    SOURCES trackside/circuit_test.cpp trackside/objects_test.cpp trackside/timing_test.cpp
    LIBRARIES Camber::smoother Camber::course Camber::trackside_judge)
