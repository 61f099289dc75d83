camber_library(smoother
    mesher/curve.cpp
    mesher/edge.cpp
    mesher/edge_crossing.cpp
    mesher/frames.cpp
    mesher/grid.cpp
    mesher/hairpins.cpp
    mesher/kept_corners.cpp
    mesher/kerbs.cpp
    mesher/key_rows.cpp
    mesher/knots.cpp
    mesher/road.cpp
    mesher/road_curve.cpp
    mesher/row_spacing.cpp
    mesher/rows.cpp
    mesher/sweep.cpp
    mesher/triangles.cpp
    mesher/tridiagonal.cpp
    mesher/underside.cpp
    mesher/walls.cpp
    parallel.cpp
    scale.cpp
    smooth.cpp
)
target_link_libraries(camber_smoother PUBLIC Camber::trackformat PRIVATE Camber::course fmt::fmt Threads::Threads)

add_subdirectory(fit)
add_subdirectory(checks)
