camber_library(course
    centre_line.cpp
)
target_link_libraries(camber_course PUBLIC Camber::trackformat)
