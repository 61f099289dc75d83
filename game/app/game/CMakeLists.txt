camber_library(game_window controls_editor.cpp controls_page.cpp game_window.cpp menu.cpp settings.cpp)
set_target_properties(camber_game_window PROPERTIES AUTOMOC ON)
target_link_libraries(camber_game_window PUBLIC Camber::game_library Camber::view PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
# Qt reads SVG only with a further plugin, so the window has the same picture as a PNG.
qt_add_resources(camber_game_window game_icon PREFIX /camber FILES camber-game.png)

camber_program(camber-game command_line.cpp main.cpp)
target_link_libraries(camber-game PRIVATE Camber::game_window fmt::fmt)

install(FILES camber-game.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES camber-game.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
