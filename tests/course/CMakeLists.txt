camber_test(course_tests
    SOURCES random_layouts.cpp verdicts_test.cpp
    LIBRARIES Camber::smoother Camber::game_files)
