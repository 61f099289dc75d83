camber_program(camber-sim command_line.cpp main.cpp report.cpp run.cpp)
target_link_libraries(camber-sim PRIVATE Camber::game_library Qt6::Core fmt::fmt nlohmann_json::nlohmann_json)
