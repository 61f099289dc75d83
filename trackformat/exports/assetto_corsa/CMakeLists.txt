target_sources(camber_trackformat PRIVATE ai_line.cpp folder.cpp kn5.cpp)
