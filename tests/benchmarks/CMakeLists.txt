find_package(benchmark REQUIRED)

# camber_benchmark(name SOURCES ... LIBRARIES ...) builds into build/<preset>/benchmarks/.
function(camber_benchmark name)
    cmake_parse_arguments(BENCHMARK "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${BENCHMARK_SOURCES})
    camber_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
    target_link_libraries(${name} PRIVATE Camber::test_support benchmark::benchmark ${BENCHMARK_LIBRARIES})
endfunction()

camber_benchmark(smoother_benchmark SOURCES smoother/smoother_benchmark.cpp)
camber_benchmark(imports_benchmark SOURCES imports/imports_benchmark.cpp LIBRARIES Camber::smoother)
camber_benchmark(physics_benchmark SOURCES physics/bullet_car.cpp physics/main.cpp LIBRARIES Camber::driving_scenes)
if(CAMBER_GUI)
    camber_benchmark(view_benchmark SOURCES view/view_benchmark.cpp LIBRARIES Camber::view Camber::smoother)
    camber_benchmark(editor_benchmark SOURCES editor/editor_benchmark.cpp LIBRARIES Camber::editor_app Qt6::Test)
endif()
