camber_program(smoother backup.cpp command_line.cpp conversion.cpp main.cpp progress.cpp protected_files.cpp report.cpp)
target_link_libraries(smoother PRIVATE Camber::smoother fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
