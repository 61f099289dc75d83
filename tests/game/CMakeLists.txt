find_package(embree REQUIRED)
find_package(Bullet REQUIRED)

# Roads, cars and peers that the tests and the benchmark share.
camber_library(driving_scenes embree_road.cpp scenes.cpp)
target_include_directories(camber_driving_scenes SYSTEM PUBLIC ${BULLET_INCLUDE_DIRS})
target_link_libraries(camber_driving_scenes
    PUBLIC Camber::game_files Camber::smoother Camber::test_support embree ${BULLET_LIBRARIES})

camber_test(driving_tests
    SOURCES
        files/car_file_test.cpp
        files/car_model_test.cpp
        files/input_script_test.cpp
        files/lap_file_test.cpp
        physics/allocation_test.cpp
        physics/barriers_test.cpp
        physics/body_test.cpp
        physics/collision_test.cpp
        physics/drifter_test.cpp
        physics/gearbox_test.cpp
        physics/handling_test.cpp
        physics/judges_test.cpp
        physics/kerbs_test.cpp
        physics/land_test.cpp
        physics/meshes_test.cpp
        physics/roaming_test.cpp
        physics/scenery_test.cpp
        race/branched_tracks.cpp
        race/branches_test.cpp
        race/join_ride_test.cpp
        race/lap_race_test.cpp
        race/off_road_test.cpp
        race/race_test.cpp
        race/robot_gears_test.cpp
        race/robot_test.cpp
        race/timing_test.cpp
        sim/program_test.cpp
    LIBRARIES Camber::driving_scenes nlohmann_json::nlohmann_json)
add_dependencies(driving_tests camber-sim camber_tracks)
set_source_files_properties(physics/allocation_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
