camber_test(editor_test
    SOURCES
        circuit_test.cpp
        cures_test.cpp
        desktop_test.cpp
        edits_test.cpp
        faults_test.cpp
        history_test.cpp
        land_test.cpp
        race_study_test.cpp
        random_edits.cpp
        review_test.cpp
        stored_test.cpp
        stroke_test.cpp
        stunts_test.cpp
        track_file_test.cpp
    LIBRARIES Camber::editor_app Camber::game_files Qt6::Test)

camber_test(editor_window_test WINDOW
    SOURCES
        window/conflicts_test.cpp
        window/editor_window.cpp
        window/export_test.cpp
        window/files_test.cpp
        window/import_test.cpp
        window/inspector_test.cpp
        window/labels_test.cpp
        window/land_test.cpp
        window/newcomer_test.cpp
        window/scene_test.cpp
        window/start_page_test.cpp
        window/panels_test.cpp
        window/plan_test.cpp
        window/circuit_test.cpp
    LIBRARIES Camber::editor_app Qt6::Test)
add_dependencies(editor_window_test camber-editor smoother camber_tracks)
