target_sources(camber_smoother PRIVATE
    branch_paint.cpp
    branches.cpp
    easing.cpp
    joined_path.cpp
    lap_edge.cpp
    lap_finder.cpp
    path.cpp
    pit_lane.cpp
    ready_made_pit.cpp
    seam.cpp
    slip_road.cpp
    surface.cpp
    way_rows.cpp
)
