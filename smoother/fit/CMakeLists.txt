target_sources(camber_smoother PRIVATE
    cleaning.cpp
    closure.cpp
    corner_search.cpp
    fit.cpp
    guide.cpp
    heights.cpp
    import_layout.cpp
    jitter.cpp
    laps.cpp
    path_choice.cpp
    source_marks.cpp
    strays.cpp
    trace.cpp
    crossings.cpp
    pit_lane_import.cpp
)
