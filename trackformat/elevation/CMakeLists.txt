target_sources(camber_trackformat PRIVATE
    ascii_grid.cpp
    cell_map.cpp
    detail_grid.cpp
    elevation.cpp
    elevation_file.cpp
    geotiff.cpp
    height_grid.cpp
    height_png.cpp
    hgt.cpp
    map_system.cpp
    placement.cpp
    raster.cpp
    tiff_image.cpp
)
camber_lazy_library(camber_trackformat tiff tiffio.h)
camber_lazy_library(camber_trackformat geotiff geotiff.h)
camber_lazy_library(camber_trackformat proj proj.h)
