# find_package(Carom) gives the targets Carom::engine, Carom::schedule and Carom::inspect.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(xxhash REQUIRED QUIET IMPORTED_TARGET libxxhash)
# Only a program that links Carom::inspect needs ImGui.
pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
include(${CMAKE_CURRENT_LIST_DIR}/CaromTargets.cmake)
