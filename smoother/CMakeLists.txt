add_subdirectory(fit)
add_subdirectory(checks)
add_subdirectory(program)
