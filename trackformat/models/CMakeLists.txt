target_sources(camber_trackformat PRIVATE
    gltf_document.cpp
    gltf_geometry.cpp
    gltf_reader.cpp
    jpeg.cpp
    load_assets.cpp
    model_context.cpp
    model_file.cpp
    model_limits.cpp
    model_loader.cpp
    named_file.cpp
    obj_reader.cpp
    picture.cpp
)
camber_lazy_library(camber_trackformat assimp assimp/cimport.h)
camber_lazy_library(camber_trackformat jpeg jpeglib.h)
# tinyobjloader is compiled in from its header, since one more library to load would slow every start.
find_path(CAMBER_TINYOBJLOADER_HEADERS tiny_obj_loader.h REQUIRED)
target_include_directories(camber_trackformat SYSTEM PRIVATE "${CAMBER_TINYOBJLOADER_HEADERS}")
