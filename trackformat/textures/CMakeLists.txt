target_sources(camber_trackformat PRIVATE noise.cpp textures.cpp)
