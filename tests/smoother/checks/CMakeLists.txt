target_sources(exchange_tests PRIVATE checks_test.cpp)
