# The two libraries, their CMake package and the .deb. Programs and samples install themselves.

# These are the public API: what is written against them must keep working.
set(public_headers
    smoother/checks/checks.hpp
    smoother/drape.hpp
    smoother/fit/crossings.hpp
    smoother/fit/fit.hpp
    smoother/fit/import_layout.hpp
    smoother/smooth.hpp
    trackformat/branch.hpp
    trackformat/buffer.hpp
    trackformat/circuit.hpp
    trackformat/data_file.hpp
    trackformat/elevation/elevation.hpp
    trackformat/elevation/elevation_file.hpp
    trackformat/elevation/site.hpp
    trackformat/error.hpp
    trackformat/exports/export_track.hpp
    trackformat/imports/source_path.hpp
    trackformat/layout.hpp
    trackformat/limits.hpp
    trackformat/location.hpp
    trackformat/material.hpp
    trackformat/mesh.hpp
    trackformat/object_line.hpp
    trackformat/span.hpp
    trackformat/surface.hpp
    trackformat/track.hpp
    trackformat/trackside.hpp
    trackformat/trk_file.hpp
)
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/camber/${folder}")
endforeach()

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Camber")
# `course` has no public headers: it is here because `smoother` links to it.
install(TARGETS camber_trackformat camber_course camber_smoother EXPORT CamberTargets
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/camber")
install(EXPORT CamberTargets NAMESPACE Camber:: DESTINATION "${package_dir}")
write_basic_package_version_file(CamberConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/CamberConfig.cmake "${PROJECT_BINARY_DIR}/CamberConfigVersion.cmake" DESTINATION "${package_dir}")

install(FILES README.md LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/camber")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/camber")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME camber)
set(CPACK_PACKAGE_CONTACT "The Camber project")
set(CPACK_PACKAGE_DESCRIPTION "Turns a few corner points into a smooth road mesh, to edit, export and race on.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libglm-dev, libfmt-dev, libpng-dev, libgeographiclib-dev, qt6-base-dev, pkg-config")
# Loaded at run time, so the linker's record does not show them.
camber_lazy_packages(loaded_packages)
if(CAMBER_GUI)
    list(APPEND loaded_packages qt6-qpa-plugins qt6-wayland libgl1 libgl1-mesa-dri fonts-dejavu-core)
endif()
list(JOIN loaded_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
