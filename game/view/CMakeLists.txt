find_package(SDL2 REQUIRED)

camber_library(view
    cameras/cameras.cpp
    cameras/chase.cpp
    cameras/clearance.cpp
    cameras/orbit.cpp
    cameras/trackside.cpp
    display.cpp
    hud/banners.cpp
    hud/dial.cpp
    hud/forces.cpp
    hud/help.cpp
    hud/hud.cpp
    hud/hud_layer.cpp
    hud/plan.cpp
    hud/race_board.cpp
    hud/replay_bar.cpp
    hud/results.cpp
    hud/scoreboard.cpp
    hud/style.cpp
    input/axis_learner.cpp
    input/bindings.cpp
    input/control_labels.cpp
    input/controller_state.cpp
    input/controllers.cpp
    input/controls_file.cpp
    input/devices.cpp
    input/gamepad_parts.cpp
    input/key_layout.cpp
    input/screen_waker.cpp
    land/ground_look.cpp
    land/land_light.cpp
    land/land_maps.cpp
    land/landscape.cpp
    land/road_finder.cpp
    play/announcer.cpp
    play/drive_recorder.cpp
    play/game.cpp
    play/game_loop.cpp
    play/game_loop.hpp
    play/garage.cpp
    play/presentation.cpp
    play/replay.cpp
    play/replay_tape.cpp
    play/session.cpp
    play/viewport.cpp
    play/warm_up.cpp
    preview.cpp
    render/direct_surface.cpp
    render/edge_smoother.cpp
    render/flat_pass.cpp
    render/gl.cpp
    render/ground_pass.cpp
    render/model_store.cpp
    render/quality.cpp
    render/renderer.cpp
    render/road_pass.cpp
    render/shadows.cpp
    render/sky_pass.cpp
    render/track_meshes.cpp
    scene/car_body.cpp
    scene/cloud_field.cpp
    scene/hull_overlay.cpp
    scene/line_guide.cpp
    scene/marks.cpp
    scene/overlays.cpp
    scene/panorama.cpp
    scene/particles.cpp
    scene/start_lights.cpp
    scene/scenery.cpp
    scene/viewpoint.cpp
    sound/listener.cpp
    sound/speaker.cpp
    sound/synthesiser.cpp
    track_view.cpp
    track_view_input.cpp
    track_view.hpp
    land/canopy.cpp
    land/far_woods.cpp
    land/skyline.cpp
    land/theme_look.cpp
    land/tunnel_light.cpp
    render/material_textures.cpp
    render/scenery_pass.cpp
    scenery/buildings.cpp
    scenery/scenery_look.cpp
    scenery/stand_in.cpp
)
set_target_properties(camber_view PROPERTIES AUTOMOC ON)
qt_add_resources(camber_view shaders PREFIX /camber BASE render FILES
    render/shaders/car_shade.frag
    render/shaders/car_shade.vert
    render/shaders/car_shadow.frag
    render/shaders/car_shadow.vert
    render/shaders/caster.frag
    render/shaders/caster.vert
    render/shaders/common.glsl
    render/shaders/flat.frag
    render/shaders/flat.vert
    render/shaders/ground.frag
    render/shaders/ground.vert
    render/shaders/line.frag
    render/shaders/line.geom
    render/shaders/model.frag
    render/shaders/model.vert
    render/shaders/road.frag
    render/shaders/road.vert
    render/shaders/scenery.frag
    render/shaders/scenery.vert
    render/shaders/sky.frag
    render/shaders/smooth.frag
)
target_link_libraries(camber_view
    PUBLIC Camber::game_files Qt6::OpenGL Qt6::OpenGLWidgets
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json SDL2::SDL2)

# To show the letters of the user's own keyboard. Other systems show W A S D.
if(UNIX AND NOT APPLE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Xkb REQUIRED IMPORTED_TARGET x11 wayland-client xkbcommon)
    target_sources(camber_view PRIVATE input/xkb_letters.cpp)
    set_source_files_properties(input/xkb_letters.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(camber_view PRIVATE CAMBER_XKB)
    target_link_libraries(camber_view PRIVATE PkgConfig::Xkb)
endif()
