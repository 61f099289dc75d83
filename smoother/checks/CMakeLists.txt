target_sources(camber_smoother PRIVATE checks.cpp findings.cpp meetings.cpp shape.cpp speed.cpp steps.cpp stunts.cpp)
