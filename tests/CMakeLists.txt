find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
if(CAMBER_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_program(CAMBER_XVFB_RUN xvfb-run REQUIRED)
endif()

# camber_test(name SOURCES ... LIBRARIES ... [WINDOW])
# A WINDOW test brings its own main and runs whole under one X server of its own.
function(camber_test name)
    cmake_parse_arguments(TEST "WINDOW" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${TEST_SOURCES})
    camber_configure(${name})
    # Test bodies gain nothing from the optimiser, and take twice as long to compile with it.
    target_compile_options(${name} PRIVATE -Og)
    camber_compile_quickly(${name})
    target_link_libraries(${name} PRIVATE Camber::test_support GTest::gmock ${TEST_LIBRARIES})
    if(TEST_WINDOW)
        add_test(NAME ${name} COMMAND "${CAMBER_XVFB_RUN}" -a -s "-screen 0 1600x1000x24" $<TARGET_FILE:${name}>)
        # Mesa and Qt keep memory until exit, which the leak checker would blame on us.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display
            ENVIRONMENT "QT_QPA_PLATFORM=xcb;SDL_AUDIODRIVER=dummy;ASAN_OPTIONS=detect_leaks=0")
    else()
        target_link_libraries(${name} PRIVATE GTest::gtest_main)
        if(CAMBER_SANITIZE)
            # Starting a sanitized program takes longer than most of its tests, so they run in a few lots.
            foreach(shard RANGE 2)
                add_test(NAME ${name}.${shard} COMMAND ${name})
                set_tests_properties(${name}.${shard} PROPERTIES
                    ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=${shard}")
            endforeach()
        else()
            gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
        endif()
    endif()
endfunction()

add_subdirectory(support)
add_subdirectory(trackformat)
add_subdirectory(smoother)
add_subdirectory(install)
# Import, export, fitting, the checks and the command line: the first two need both libraries.
camber_test(exchange_tests
    SOURCES
        smoother/checks/checks_test.cpp
        smoother/fit/fit_test.cpp
        smoother/fit/import_layout_test.cpp
        smoother/fit/edges_test.cpp
        smoother/fit/laps_test.cpp
        smoother/fit/recordings.cpp
        smoother/fit/track_days.cpp
        smoother/program/assetto_corsa_files.cpp
        smoother/program/assetto_corsa_test.cpp
        smoother/program/batch_test.cpp
        smoother/program/race_exports_test.cpp
        trackformat/exports/package_test.cpp
        smoother/program/program_test.cpp
        trackformat/exports/exports_test.cpp
        trackformat/imports/csv_test.cpp
        trackformat/exports/opendrive_test.cpp
        trackformat/exports/supertuxkart_test.cpp
        trackformat/imports/loggers_test.cpp
        trackformat/imports/maps_test.cpp
        trackformat/imports/osm_test.cpp
        trackformat/imports/refusals_test.cpp
        trackformat/imports/svg_test.cpp
        smoother/fit/crossings_test.cpp
        smoother/fit/source_files_test.cpp
        smoother/fit/street_map_test.cpp
    LIBRARIES Camber::smoother nlohmann_json::nlohmann_json Qt6::Core)
add_dependencies(exchange_tests smoother camber_tracks)
add_subdirectory(course)
add_subdirectory(game)
if(CAMBER_GUI)
    add_subdirectory(game/view)
    add_subdirectory(editor)
endif()
if(CAMBER_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
