find_package(PNG REQUIRED)

target_sources(camber_trackformat PRIVATE
    centre_line_csv.cpp
    export_track.cpp
    plan_svg.cpp
    png.cpp
    stage_export.cpp
    textured_glb.cpp
    wavefront.cpp
)
target_link_libraries(camber_trackformat PRIVATE PNG::PNG)
