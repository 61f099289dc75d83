find_package(benchmark REQUIRED)

# camber_benchmark(name SOURCES ... LIBRARIES ...) builds into build/<preset>/benchmarks/.
function(camber_benchmark name)
    cmake_parse_arguments(BENCHMARK "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${BENCHMARK_SOURCES})
    camber_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
    target_link_libraries(${name} PRIVATE Camber::test_support benchmark::benchmark ${BENCHMARK_LIBRARIES})
endfunction()

add_subdirectory(smoother)
add_subdirectory(imports)
add_subdirectory(physics)
if(CAMBER_GUI)
    add_subdirectory(view)
    add_subdirectory(editor)
endif()
