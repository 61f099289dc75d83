find_package(PNG REQUIRED)

target_sources(camber_trackformat PRIVATE
    centre_line_csv.cpp
    export_track.cpp
    plan_svg.cpp
    stage_export.cpp
    textured_glb.cpp
    wavefront.cpp
    wavefront_scenery.cpp
    start_marker.cpp
    plan_canvas.cpp
    plan_trackside.cpp
    xml_writer.cpp
)
target_link_libraries(camber_trackformat PRIVATE PNG::PNG)
target_sources(camber_trackformat PRIVATE line_csv.cpp package.cpp race_nodes.cpp surface_nodes.cpp)
add_subdirectory(assetto_corsa)
add_subdirectory(games)
add_subdirectory(opendrive)
add_subdirectory(supertuxkart)
