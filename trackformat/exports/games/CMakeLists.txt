target_sources(camber_trackformat PRIVATE nearest_points.cpp pictures.cpp requirements.cpp scene.cpp)
