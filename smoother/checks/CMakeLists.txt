target_sources(camber_smoother PRIVATE checks.cpp problem_kinds.cpp meetings.cpp shape.cpp speed.cpp segments.cpp stunts.cpp)
