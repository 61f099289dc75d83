target_sources(camber_smoother PRIVATE
    barriers.cpp
    footprint.cpp
    mesh_builder.cpp
    paint.cpp
    automatic_objects.cpp
    dress.cpp
    free_land.cpp
    object_model.cpp
    object_placer.cpp
    road_map.cpp
    runoff_check.cpp
    user_objects.cpp
    plants.cpp
    garage_doors.cpp
)
