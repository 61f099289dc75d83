camber_library(race
    duel.cpp
    follower.cpp
    grid.cpp
    jump.cpp
    point_car.cpp
    race.cpp
    racer.cpp
    racing_line.cpp
    recorded_lap.cpp
    robot.cpp
    robot_controls.cpp
    robot_lap.cpp
    route.cpp
    speed_plan.cpp
    traffic.cpp
)
target_link_libraries(camber_race PUBLIC Camber::physics PRIVATE fmt::fmt)
