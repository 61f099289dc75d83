add_subdirectory(cars)

file(GLOB sample_layouts CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/tracks/*.data")
file(MAKE_DIRECTORY "${CAMBER_DATA_DIR}/tracks")
foreach(layout IN LISTS sample_layouts)
    cmake_path(GET layout STEM name)
    set(built "${CAMBER_DATA_DIR}/tracks/${name}")
    add_custom_command(OUTPUT "${built}.trk" "${built}.data"
        COMMAND smoother "${layout}" "${built}.trk"
        COMMAND "${CMAKE_COMMAND}" -E copy "${layout}" "${built}.data"
        DEPENDS smoother "${layout}"
        COMMENT "Smoothing ${name}"
        VERBATIM)
    list(APPEND sample_files "${built}.trk" "${built}.data")
endforeach()
add_custom_target(camber_tracks ALL DEPENDS ${sample_files})
add_dependencies(camber_programs camber_tracks)
install(FILES ${sample_files} DESTINATION "${CMAKE_INSTALL_DATADIR}/camber/tracks")
