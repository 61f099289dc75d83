target_sources(camber_trackformat PRIVATE buildings.cpp catalogue.cpp furniture.cpp gantries.cpp nature.cpp
    shapes.cpp sign_face.cpp signs.cpp snow.cpp)
