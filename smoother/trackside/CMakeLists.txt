target_sources(camber_smoother PRIVATE
    automatic_objects.cpp
    barriers.cpp
    braking_zones.cpp
    dress.cpp
    footprint.cpp
    free_land.cpp
    garage_doors.cpp
    object_model.cpp
    object_placer.cpp
    paint.cpp
    plants.cpp
    road_map.cpp
    runoff_check.cpp
    user_objects.cpp
)
