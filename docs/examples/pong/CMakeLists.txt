cmake_minimum_required(VERSION 3.25)
project(Pong LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(Carom GIT_REPOSITORY ${CAROM_REPOSITORY} GIT_TAG HEAD FIND_PACKAGE_ARGS 1.2)
FetchContent_MakeAvailable(Carom)

find_package(doctest REQUIRED)
add_executable(pong-test test.cpp)
target_link_libraries(pong-test PRIVATE Carom::schedule doctest::doctest)

find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(window REQUIRED IMPORTED_TARGET sdl2 gl)
add_executable(pong window.cpp)
target_link_libraries(pong PRIVATE Carom::inspect PkgConfig::imgui PkgConfig::window)
