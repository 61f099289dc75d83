find_package(SDL2 REQUIRED)

camber_test(view_tests WINDOW
    SOURCES
        cameras_test.cpp
        controls_test.cpp
        controls_window_test.cpp
        game_test.cpp
        gamepads_test.cpp
        land_cameras_test.cpp
        land_test.cpp
        lap_race_view_test.cpp
        main.cpp
        menu_test.cpp
        preview_test.cpp
        program_test.cpp
        quality_test.cpp
        race_window_test.cpp
        scenery_test.cpp
        settings_test.cpp
        sound_test.cpp
        stage.cpp
        stored_laps_test.cpp
        textures_test.cpp
        trackside_view_test.cpp
        viewports_test.cpp
        wheel_test.cpp
    LIBRARIES Camber::game_window Camber::smoother Qt6::Test SDL2::SDL2)
add_dependencies(view_tests camber-game camber-sim camber_tracks)
