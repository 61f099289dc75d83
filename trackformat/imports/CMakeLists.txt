find_package(PkgConfig REQUIRED)
pkg_check_modules(GeographicLib REQUIRED IMPORTED_TARGET GLOBAL geographiclib)

target_sources(camber_trackformat PRIVATE
    collect.cpp
    csv.cpp
    csv_columns.cpp
    csv_names.cpp
    csv_values.cpp
    geographic.cpp
    geojson.cpp
    gpx.cpp
    join_pieces.cpp
    kml.cpp
    number_list.cpp
    svg.cpp
    svg_document.cpp
    svg_path.cpp
    svg_transform.cpp
    xml_reader.cpp
    pit_lane_labels.cpp
    road_network.cpp
    csv_log.cpp
    fixes.cpp
    gpx_pieces.cpp
    json_stream.cpp
    nmea.cpp
    osm.cpp
    overpass.cpp
    source_formats.cpp
    street_map.cpp
    vbo.cpp
    way_tags.cpp
)
target_link_libraries(camber_trackformat PRIVATE PkgConfig::GeographicLib)
