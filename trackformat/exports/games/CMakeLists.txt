target_sources(camber_trackformat PRIVATE nearest_points.cpp pictures.cpp scene.cpp)
