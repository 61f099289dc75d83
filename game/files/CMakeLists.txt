find_package(Qhull REQUIRED)

# The default car is compiled in, so that it needs no file at run time.
set(default_car "${PROJECT_SOURCE_DIR}/samples/cars/roadster.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${default_car}")
file(READ "${default_car}" CAMBER_DEFAULT_CAR)
configure_file(default_car.hpp.in "${PROJECT_BINARY_DIR}/generated/default_car.hpp" @ONLY)

camber_library(game_files
    car_fields.cpp
    car_file.cpp
    car_model.cpp
    folders.cpp
    input_script.cpp
    json_file.cpp
    lap_file.cpp
    lap_key.cpp
    model_hull.cpp
    telemetry.cpp
)
target_include_directories(camber_game_files PRIVATE "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(camber_game_files PUBLIC Camber::race
    PRIVATE Qt6::Core fmt::fmt nlohmann_json::nlohmann_json Qhull::qhull_r)
