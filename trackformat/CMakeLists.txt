camber_library(trackformat
    buffer.cpp
    data/cells.cpp
    data/columns.cpp
    data/corner_row.cpp
    data/header.cpp
    data/lines.cpp
    data/reader.cpp
    data/slips.cpp
    data/values.cpp
    data/writer.cpp
    error.cpp
    files.cpp
    glb.cpp
    layout.cpp
    limits.cpp
    track.cpp
    trk_reader.cpp
    trk_writer.cpp
    typed_number.cpp
    words.cpp
)
target_link_libraries(camber_trackformat PUBLIC glm::glm PRIVATE fmt::fmt Qt6::Core
    "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")

add_subdirectory(textures)
add_subdirectory(imports)
add_subdirectory(exports)
