foreach(car roadster hatchback rally)
    configure_file(${car}.json "${CAMBER_DATA_DIR}/cars/${car}.json" COPYONLY)
    install(FILES ${car}.json DESTINATION "${CMAKE_INSTALL_DATADIR}/camber/cars")
endforeach()

add_subdirectory(models)
