camber_test(course_tests
    SOURCES point_car_test.cpp random_layouts.cpp verdicts_test.cpp ideal_lap_test.cpp
    LIBRARIES Camber::smoother Camber::game_files)
