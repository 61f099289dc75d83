# A program written for the first release. check.sh also builds this folder alone, against an installed Camber.
cmake_minimum_required(VERSION 3.22)
if(NOT TARGET Camber::smoother)
    project(CamberOldProgram LANGUAGES CXX)
    find_package(Camber 0.1 REQUIRED)
    enable_testing()
endif()

add_executable(old_program ../fixtures/program-v0.1.cpp)
target_link_libraries(old_program PRIVATE Camber::smoother)
add_test(NAME PublicApi.AProgramForTheFirstReleaseBuildsAndRuns COMMAND old_program saved)
