# Defines Camber::trackformat and Camber::smoother. They are static, so what they link to must be found too.
include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(fmt)
find_dependency(PNG)
find_dependency(ZLIB)
find_dependency(Threads)
find_dependency(Qt6 COMPONENTS Core)
find_dependency(PkgConfig)
pkg_check_modules(GeographicLib REQUIRED QUIET IMPORTED_TARGET geographiclib)

include("${CMAKE_CURRENT_LIST_DIR}/CamberTargets.cmake")
