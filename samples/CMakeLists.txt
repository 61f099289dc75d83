add_subdirectory(cars)
