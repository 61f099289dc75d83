# make_models.py writes these files. They are kept, so that the build needs no Python.
foreach(car hatchback rally roadster)
    foreach(file ${car}.obj ${car}.mtl ${car}.png ${car}-wheel.png)
        configure_file(${file} "${CAMBER_DATA_DIR}/cars/models/${file}" COPYONLY)
        install(FILES ${file} DESTINATION "${CMAKE_INSTALL_DATADIR}/camber/cars/models")
    endforeach()
endforeach()
