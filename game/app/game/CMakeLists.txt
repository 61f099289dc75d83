camber_library(game_window game_window.cpp library.cpp menu.cpp settings.cpp)
set_target_properties(camber_game_window PROPERTIES AUTOMOC ON)
target_link_libraries(camber_game_window PUBLIC Camber::view PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

camber_program(camber-game command_line.cpp main.cpp)
target_link_libraries(camber-game PRIVATE Camber::game_window fmt::fmt)
qt_add_resources(camber-game icon PREFIX /camber FILES camber-game.svg)

install(FILES camber-game.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES camber-game.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
