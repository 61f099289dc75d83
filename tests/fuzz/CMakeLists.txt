# One program serves every reader; CAMBER_READER in its environment says which.
add_library(fuzz_readers OBJECT numbers.cpp readers.cpp ../support/road_faults.cpp)
camber_configure(fuzz_readers)
target_link_libraries(fuzz_readers PUBLIC Camber::smoother Camber::game_files fmt::fmt)

# Only Clang can link it, but any build that has tests compiles it, so that it cannot go stale.
if(CAMBER_FUZZERS)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_readers)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CAMBER_BIN_DIR}")
endif()
