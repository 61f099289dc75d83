find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

# The tests write their files with the libraries that Camber loads to read them.
camber_test(elevation_tests
    SOURCES elevation_test.cpp map_files.cpp readers_test.cpp
        ../../smoother/drape_test.cpp ../../smoother/program/ground_options_test.cpp
    LIBRARIES Camber::smoother PkgConfig::GeographicLib
        "${CAMBER_LIBTIFF_FILE}" "${CAMBER_LIBGEOTIFF_FILE}" "${CAMBER_LIBZIP_FILE}" PNG::PNG ZLIB::ZLIB)
target_include_directories(elevation_tests SYSTEM PRIVATE
    "${CAMBER_LIBTIFF_HEADERS}" "${CAMBER_LIBGEOTIFF_HEADERS}" "${CAMBER_LIBZIP_HEADERS}")
add_dependencies(elevation_tests smoother)
