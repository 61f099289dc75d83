camber_library(test_support disk_faults.cpp layouts.cpp road_faults.cpp roads.cpp sandbox.cpp
    branch_faults.cpp seeded_branches.cpp)
target_link_libraries(camber_test_support PUBLIC Camber::smoother fmt::fmt PRIVATE GTest::gtest Qt6::Core)
# Only this file knows the paths, so that the compiler cache serves every other from any checkout.
set_source_files_properties(sandbox.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "CAMBER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CAMBER_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
