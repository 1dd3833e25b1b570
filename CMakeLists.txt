cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 1.2.0 DESCRIPTION "A tactical roguelike of ricochets" LANGUAGES CXX)

option(CAROM_UNITY "Compile a few folders at a time, which is several times quicker than file by file" ON)
include(tools/units.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
  include(tools/libraries.cmake)
  return()
endif()

option(CAROM_WERROR "Treat compiler warnings as errors" OFF)
option(CAROM_PRECOMPILE "Precompile the common headers" ON)
option(CAROM_TESTS "Build the tests and the benchmarks" ON)
option(CAROM_FUZZ "Build the libFuzzer targets; see the fuzz preset" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Vectorise loops of unknown length, as clang does at -O2.
  string(APPEND CMAKE_CXX_FLAGS_RELEASE " -fvect-cost-model=dynamic")
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, or Dev (no flags: the quickest to compile)" FORCE)
endif()

# Designated initialisers leave members to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wno-missing-field-initializers
                    -Wno-sign-conversion $<$<BOOL:${CAROM_WERROR}>:-Werror>)
# clang blames the caller of stable_sort for a deprecated call within libstdc++ 12. g++ still gives this warning.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# g++ takes each file of a unit for a header, in which a member of a private type would be a fault.
add_compile_options($<$<AND:$<COMPILE_LANG_AND_ID:CXX,GNU>,$<BOOL:${CAROM_UNITY}>>:-Wno-subobject-linkage>)

if(EMSCRIPTEN)
  include(tools/ports/web/libraries.cmake)
elseif(WIN32)
  find_package(Threads REQUIRED)
  include(tools/ports/windows/targets.cmake)
else()
  find_package(Threads REQUIRED)
  include(tools/ports/linux.cmake)
endif()

# The build tree has the installed layout: programs find their files in ../share/carom.
set(share ${PROJECT_BINARY_DIR}/share/carom)
find_path(CAROM_FONT_DIR Lato-Regular.ttf PATHS /usr/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
          PATH_SUFFIXES truetype/lato truetype lato lato-fonts TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY ${CAROM_FONT_DIR}/Lato-Regular.ttf ${CAROM_FONT_DIR}/Lato-Bold.ttf DESTINATION ${share}/fonts)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${share}/assets SYMBOLIC)

include(tools/libraries.cmake)
add_subdirectory(engine)
add_subdirectory(game)
add_subdirectory(tools)
if(EMSCRIPTEN)
  include(tools/ports/web/programs.cmake)
endif()
if(CAROM_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(CAROM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
