target_sources(camber_smoother PRIVATE export_targets.cpp race_marks_of.cpp write_export.cpp)
