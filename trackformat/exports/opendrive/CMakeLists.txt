target_sources(camber_trackformat PRIVATE network.cpp opendrive.cpp reference_line.cpp)
