camber_test(mesher_tests
    SOURCES cases_test.cpp closed_forms_test.cpp examples_test.cpp
        properties_test.cpp refusals_test.cpp roadside_test.cpp
    LIBRARIES Camber::smoother)
camber_test(land_tests SOURCES land/ground_faults.cpp land/land_test.cpp LIBRARIES Camber::smoother)
