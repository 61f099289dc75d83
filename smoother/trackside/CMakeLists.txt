target_sources(camber_smoother PRIVATE
    barriers.cpp
    footprint.cpp
    mesh_builder.cpp
    paint.cpp
)
