camber_library(trackformat
    archives.cpp
    buffer.cpp
    data/columns.cpp
    data/corner_row.cpp
    data/header.cpp
    data/lines.cpp
    data/place_keys.cpp
    data/reader.cpp
    data/sections.cpp
    data/slips.cpp
    data/typed_row.cpp
    data/values.cpp
    data/writer.cpp
    error.cpp
    files.cpp
    glb.cpp
    layout.cpp
    layout_edits.cpp
    lazy_library.cpp
    limits.cpp
    model.cpp
    properties.cpp
    row_geometry.cpp
    shared_parts.cpp
    staged_files.cpp
    system.cpp
    table/cells.cpp
    table/column_names.cpp
    table/punctuation.cpp
    track.cpp
    trk_reader.cpp
    trk_writer.cpp
    typed_number.cpp
    words.cpp
    data/attributes.cpp
    data/branch_keys.cpp
    data/corner_table.cpp
    data/ground_rows.cpp
    data/key_reader.cpp
    data/object_attributes.cpp
    data/object_rows.cpp
    data/reading.cpp
    data/trackside_keys.cpp
    layout_files.cpp
)
target_link_libraries(camber_trackformat PUBLIC glm::glm PRIVATE fmt::fmt Qt6::Core
    "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
find_package(ZLIB REQUIRED)
target_link_libraries(camber_trackformat PRIVATE ZLIB::ZLIB)
camber_lazy_library(camber_trackformat zip zip.h)

add_subdirectory(elevation)
add_subdirectory(textures)
add_subdirectory(imports)
add_subdirectory(exports)
add_subdirectory(models)
add_subdirectory(objects)
