target_sources(camber_smoother PRIVATE import_layout.cpp)
