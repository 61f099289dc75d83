camber_library(trackformat
    buffer.cpp
    error.cpp
    files.cpp
    layout.cpp
    track.cpp
)
target_link_libraries(camber_trackformat PUBLIC glm::glm PRIVATE fmt::fmt nlohmann_json::nlohmann_json Qt6::Core)

add_subdirectory(textures)
add_subdirectory(imports)
add_subdirectory(exports)
