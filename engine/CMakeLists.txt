add_library(carom_engine STATIC)
carom_unit(carom_engine core reflect ecs media)
target_include_directories(carom_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(carom_engine PUBLIC cxx_std_20)
target_link_libraries(carom_engine PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash)

add_library(carom_data STATIC)
carom_unit(carom_data data)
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

# It shows a schedule too, so it is the one part of the engine that lies above that library.
add_library(carom_inspect STATIC)
carom_unit(carom_inspect inspect)
target_link_libraries(carom_inspect PUBLIC carom_schedule PkgConfig::imgui)
