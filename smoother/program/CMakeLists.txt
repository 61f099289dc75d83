camber_program(smoother command_line.cpp main.cpp progress.cpp report.cpp)
target_link_libraries(smoother PRIVATE Camber::smoother fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
