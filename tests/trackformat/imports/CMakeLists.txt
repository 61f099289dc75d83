# One program holds the tests of import, export, fitting, the checks and the command line.
camber_test(exchange_tests SOURCES csv_test.cpp maps_test.cpp refusals_test.cpp svg_test.cpp LIBRARIES Camber::smoother nlohmann_json::nlohmann_json)
add_dependencies(exchange_tests smoother camber_tracks)
