# The libraries that tools/windows has built, under the names that they have on Linux.
enable_language(RC)
set(carom_unpacked ${PROJECT_SOURCE_DIR}/build-deps/sources)
set(libraries ${PROJECT_SOURCE_DIR}/build-deps/windows)
if(NOT EXISTS ${libraries}/include)
  message(FATAL_ERROR "The libraries for Windows have not been built. Run tools/windows.")
endif()

function(carom_library name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${name} INTERFACE ${libraries}/include)
  list(TRANSFORM ARGN REPLACE ".+" "${libraries}/lib/lib\\0.a" OUTPUT_VARIABLE archives)
  target_link_libraries(${name} INTERFACE ${archives})
endfunction()

carom_library(fmt::fmt fmt)
carom_library(nlohmann_json::nlohmann_json)
carom_library(CLI11::CLI11)
carom_library(doctest::doctest)
carom_library(PkgConfig::toml)
carom_library(PkgConfig::zstd zstd)
carom_library(PkgConfig::imgui imgui)

carom_library(PkgConfig::xxhash)
target_compile_definitions(PkgConfig::xxhash INTERFACE XXH_INLINE_ALL)

carom_library(PkgConfig::sdl SDL2_ttf SDL2_image SDL2_mixer freetype SDL2)
target_include_directories(PkgConfig::sdl INTERFACE ${libraries}/include/SDL2)
target_compile_definitions(PkgConfig::sdl INTERFACE SDL_MAIN_HANDLED)
target_link_libraries(PkgConfig::sdl INTERFACE dinput8 imm32 setupapi version winmm)

file(GLOB CAROM_IMGUI_BACKEND ${carom_unpacked}/imgui/backends/imgui_impl_sdlrenderer.cpp
     ${carom_unpacked}/imgui/backends/imgui_impl_sdlrenderer2.cpp)

# An unoptimised test file has more sections than an ordinary object file holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# The limits on nesting and cascades were chosen for the stack that Linux gives.
add_link_options(LINKER:--stack,8388608)

# Every program gets the icon, the version, the manifest and paths in UTF-8.
configure_file(${CMAKE_CURRENT_LIST_DIR}/carom.rc.in carom.rc @ONLY)
add_library(carom_resources OBJECT ${PROJECT_BINARY_DIR}/carom.rc ${CMAKE_CURRENT_LIST_DIR}/utf8_paths.cpp)
target_link_options(carom_resources INTERFACE LINKER:--wrap=mbrtowc)
set_source_files_properties(${PROJECT_BINARY_DIR}/carom.rc PROPERTIES OBJECT_DEPENDS
                            "${CMAKE_CURRENT_LIST_DIR}/carom.ico;${CMAKE_CURRENT_LIST_DIR}/carom.manifest")
link_libraries(carom_resources)
