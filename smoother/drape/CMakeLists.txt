target_sources(camber_smoother PRIVATE
    band_matrix.cpp
    drape.cpp
    overpasses.cpp
    pins.cpp
    plan_limits.cpp
    profile.cpp
    stations.cpp
    new_heights.cpp
)
