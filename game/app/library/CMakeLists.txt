camber_library(game_library library.cpp)
target_link_libraries(camber_game_library PUBLIC Camber::game_files PRIVATE Camber::smoother fmt::fmt)
