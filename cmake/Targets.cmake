# What every target of ours shares.

# The build tree has the installed layout, so programs find their data by one relative path in both.
set(CAMBER_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(CAMBER_DATA_DIR "${PROJECT_BINARY_DIR}/share/camber")

include("${CMAKE_CURRENT_LIST_DIR}/LazyLibraries.cmake")

find_program(CAMBER_CCACHE ccache)
if(CAMBER_CCACHE AND PROJECT_IS_TOP_LEVEL)
    # Relative paths let one checkout reuse another's objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CAMBER_CCACHE}")
endif()

function(camber_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    # Without contraction, the same input gives the same bits with or without fused multiply-add.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
        -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wold-style-cast -Wnon-virtual-dtor)
    if(CAMBER_WERROR)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    if(CAMBER_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
        target_compile_definitions(${target} PRIVATE CAMBER_SANITIZE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    endif()
    if(CAMBER_FUZZERS)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()

# camber_library(physics a.cpp b.cpp) makes camber_physics, known to others as Camber::physics.
function(camber_library name)
    add_library(camber_${name} STATIC ${ARGN})
    add_library(Camber::${name} ALIAS camber_${name})
    set_target_properties(camber_${name} PROPERTIES EXPORT_NAME ${name})
    camber_configure(camber_${name})
endfunction()

# For code that is long to compile and brief to run. Optimising it under the sanitizers takes minutes.
function(camber_compile_quickly target)
    if(CAMBER_SANITIZE)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

# What a user needs, without the tests.
add_custom_target(camber_programs)

function(camber_program name)
    add_executable(${name} ${ARGN})
    camber_configure(${name})
    camber_compile_quickly(${name})
    target_link_libraries(${name} PRIVATE Camber::cli)
    target_compile_definitions(${name} PRIVATE CAMBER_VERSION="${PROJECT_VERSION}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CAMBER_BIN_DIR}")
    install(TARGETS ${name})
    add_dependencies(camber_programs ${name})
endfunction()
