set(CMAKE_AUTOMOC ON)

# The open track and all that can be done to it, with no window.
camber_library(editor_document
    document/asset_cache.cpp
    document/autosave.cpp
    document/background_job.cpp
    document/banked_bend.cpp
    document/bend_edits.cpp
    document/bends.cpp
    document/branch_edits.cpp
    document/built_road.cpp
    document/clipboard_text.cpp
    document/corner_edits.cpp
    document/cure_job.cpp
    document/cures.cpp
    document/current_error.cpp
    document/display_text.cpp
    document/distances.cpp
    document/document.cpp
    document/drawing.cpp
    document/edit_state.cpp
    document/elevation_source.cpp
    document/geometry.cpp
    document/ground_edits.cpp
    document/land_map.cpp
    document/model_picture.cpp
    document/object_edits.cpp
    document/object_map.cpp
    document/picture.cpp
    document/problems.cpp
    document/race_study.cpp
    document/relief_map.cpp
    document/review.cpp
    document/road_builder.cpp
    document/roads.cpp
    document/roadside.cpp
    document/selection.cpp
    document/selection_edits.cpp
    document/state_change.cpp
    document/stroke.cpp
    document/stunts.cpp
    document/timing_edits.cpp
    document/track_edits.cpp
    document/track_file.cpp
    document/trailing_job.cpp
)
target_link_libraries(camber_editor_document PUBLIC Camber::course Camber::smoother Camber::race Qt6::Gui)

camber_library(editor_views
    style/icons.cpp
    style/marks.cpp
    style/theme.cpp
    tools/branch_tool.cpp
    tools/drag.cpp
    tools/draw_tool.cpp
    tools/ground_handles.cpp
    tools/handles.cpp
    tools/land_tool.cpp
    tools/measures.cpp
    tools/object_handles.cpp
    tools/object_marks.cpp
    tools/object_tool.cpp
    tools/picture_tool.cpp
    tools/plan_camera.cpp
    tools/runoff_handles.cpp
    tools/select_tool.cpp
    tools/sight.cpp
    tools/stroke_drag.cpp
    tools/timing_handles.cpp
    tools/tool.cpp
    tools/tool_context.cpp
    views/colouring.cpp
    views/corner_fields.cpp
    views/drag_view.cpp
    views/ground_field.cpp
    views/inspector.cpp
    views/inspector_form.cpp
    views/number_field.cpp
    views/object_palette.cpp
    views/plan_furniture.cpp
    views/plan_marks.cpp
    views/plan_numbers.cpp
    views/plan_picture.cpp
    views/plan_race.cpp
    views/plan_relief.cpp
    views/plan_road.cpp
    views/plan_trackside.cpp
    views/plan_view.cpp
    views/problem_list.cpp
    views/profile_camera.cpp
    views/profile_marks.cpp
    views/profile_view.cpp
    views/property_field.cpp
    views/scene_handles.cpp
    views/scene_pointer.cpp
    views/scene_view.cpp
    views/selection_sections.cpp
    views/status_bar.cpp
    views/track_card.cpp
    views/workspace.cpp
)
target_link_libraries(camber_editor_views PUBLIC Camber::editor_document Camber::view Qt6::Widgets)

camber_library(editor_app
    app/command_registry.cpp
    app/dialogs.cpp
    app/edit_commands.cpp
    app/export_commands.cpp
    app/file_commands.cpp
    app/height_map_dialog.cpp
    app/import_dialog.cpp
    app/land_commands.cpp
    app/main_window.cpp
    app/menus.cpp
    app/samples.cpp
    app/settings.cpp
    app/start_page.cpp
    app/test_drive.cpp
    app/trackside_commands.cpp
)
target_link_libraries(camber_editor_app PUBLIC Camber::editor_views PRIVATE Camber::game_files)

camber_program(camber-editor app/main.cpp)
target_link_libraries(camber-editor PRIVATE Camber::editor_app)

install(FILES desktop/camber-editor.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES desktop/camber.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES desktop/camber-editor.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
