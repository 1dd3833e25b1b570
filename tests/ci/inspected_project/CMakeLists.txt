# Another game's use of the installed panels. The window and the ImGui backends are the game's own.
cmake_minimum_required(VERSION 3.25)
project(Bouncing LANGUAGES CXX)

find_package(Carom 1.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(window REQUIRED IMPORTED_TARGET sdl2 gl)
add_executable(bouncing main.cpp)
target_link_libraries(bouncing PRIVATE Carom::inspect PkgConfig::window)
