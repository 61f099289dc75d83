camber_library(race
    duel.cpp
    follower.cpp
    grid_slot.cpp
    lap_problem.cpp
    lap_time.cpp
    race.cpp
    racer.cpp
    recorded_lap.cpp
    robot.cpp
    robot_car.cpp
    robot_controls.cpp
    robot_lap.cpp
    traffic.cpp
)
target_link_libraries(camber_race PUBLIC Camber::physics PRIVATE fmt::fmt)
