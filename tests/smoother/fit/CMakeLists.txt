target_sources(exchange_tests PRIVATE fit_test.cpp import_layout_test.cpp recordings.cpp)
