camber_library(course
    centre_line.cpp
    grid.cpp
    jump.cpp
    point_car.cpp
    racing_line.cpp
    route.cpp
    speed_plan.cpp
    timing.cpp
    signs.cpp
    abreast.cpp
    branch_map.cpp
    route_via.cpp
)
target_link_libraries(camber_course PUBLIC Camber::trackformat)
