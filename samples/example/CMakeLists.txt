# A program of your own that uses Camber's libraries. With -DCAMBER_URL=... it fetches and builds them;
# without, it finds an installed Camber.
cmake_minimum_required(VERSION 3.22)
project(CamberExample LANGUAGES CXX)

if(CAMBER_URL)
    include(FetchContent)
    FetchContent_Declare(Camber GIT_REPOSITORY "${CAMBER_URL}" GIT_TAG HEAD)
    FetchContent_MakeAvailable(Camber)
else()
    find_package(Camber 0.1 REQUIRED)
endif()

add_executable(make-oval make_oval.cpp)
target_link_libraries(make-oval PRIVATE Camber::smoother)
