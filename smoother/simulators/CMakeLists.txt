target_sources(camber_smoother PRIVATE export_targets.cpp kart_course_of.cpp race_marks_of.cpp write_export.cpp)
