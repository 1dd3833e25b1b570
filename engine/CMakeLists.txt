# The rest of the engine is in tools/libraries.cmake.
add_library(carom_data STATIC)
carom_unit(carom_data data media)
target_link_libraries(carom_data PUBLIC carom_engine PkgConfig::toml PkgConfig::xxhash PkgConfig::zstd)

# Debian's ImGui archive lacks the SDL_Renderer backend, and ships its source as documentation.
# Where documentation is left out, tools/setup unpacks it into build/imgui.
find_file(CAROM_IMGUI_BACKEND NAMES imgui_impl_sdlrenderer2.cpp imgui_impl_sdlrenderer.cpp
          PATHS /usr/share/doc/libimgui-dev/examples/backends ${PROJECT_SOURCE_DIR}/build/imgui REQUIRED)
add_library(carom_imgui STATIC ${CAROM_IMGUI_BACKEND})
list(TRANSFORM imgui_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE imgui_backends)
target_include_directories(carom_imgui SYSTEM PUBLIC ${imgui_backends})
target_compile_options(carom_imgui PRIVATE -w)
target_link_libraries(carom_imgui PUBLIC PkgConfig::imgui PkgConfig::sdl)

add_library(carom_platform STATIC)
carom_unit(carom_platform platform)
target_link_libraries(carom_platform PUBLIC carom_data carom_imgui)
