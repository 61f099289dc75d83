target_sources(exchange_tests PRIVATE exports_test.cpp)
