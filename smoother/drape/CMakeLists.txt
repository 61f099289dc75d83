target_sources(camber_smoother PRIVATE
    drape.cpp
    overpasses.cpp
    pins.cpp
    plan_limits.cpp
    profile.cpp
    stations.cpp
    new_heights.cpp
)
