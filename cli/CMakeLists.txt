camber_library(cli program.cpp)
target_link_libraries(camber_cli PUBLIC Camber::trackformat CLI11::CLI11 fmt::fmt)
