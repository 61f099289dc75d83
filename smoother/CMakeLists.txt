camber_library(smoother
    centre_line.cpp
    curve.cpp
    edge.cpp
    edge_crossing.cpp
    frames.cpp
    grid.cpp
    hairpins.cpp
    kept_corners.cpp
    kerbs.cpp
    knots.cpp
    parallel.cpp
    road.cpp
    row_spacing.cpp
    rows.cpp
    scale.cpp
    smooth.cpp
    triangles.cpp
    tridiagonal.cpp
    underside.cpp
    walls.cpp
)
target_link_libraries(camber_smoother PUBLIC Camber::trackformat PRIVATE fmt::fmt Threads::Threads)

add_subdirectory(fit)
add_subdirectory(checks)
add_subdirectory(program)
