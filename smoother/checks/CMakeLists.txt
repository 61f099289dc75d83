target_sources(camber_smoother PRIVATE
    branch_problems.cpp
    checks.cpp
    grip.cpp
    kinks.cpp
    meetings.cpp
    off_camber.cpp
    problem_kinds.cpp
    room.cpp
    segments.cpp
    shape.cpp
    speed.cpp
    stunts.cpp
)
