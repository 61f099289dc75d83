target_sources(exchange_tests PRIVATE program_test.cpp)
