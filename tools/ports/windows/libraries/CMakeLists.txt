# Carom's dependencies as static libraries for Windows, with only the features that it uses. They are built from the
# trees in SOURCES, and installed with their headers.
cmake_minimum_required(VERSION 3.25)
project(CaromWindowsLibraries LANGUAGES C CXX)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

set(SDL_SHARED OFF CACHE BOOL "")
set(SDL_TEST OFF CACHE BOOL "")
set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
set(SDL_LIBC ON CACHE BOOL "")
set(SDL_OPENGLES OFF CACHE BOOL "")
set(SDL_VULKAN OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/libsdl2 sdl)

foreach(feature ZLIB BZIP2 PNG HARFBUZZ BROTLI)
  set(FT_DISABLE_${feature} ON CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCES}/freetype freetype)

add_library(SDL2_ttf STATIC ${SOURCES}/libsdl2-ttf/SDL_ttf.c)
target_link_libraries(SDL2_ttf PRIVATE SDL2-static freetype)

file(GLOB image ${SOURCES}/libsdl2-image/IMG*.c)
add_library(SDL2_image STATIC ${image})
target_compile_definitions(SDL2_image PRIVATE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(SDL2_image PRIVATE SDL2-static)

# Carom makes its own samples, so the mixer needs no decoder.
file(GLOB mixer ${SOURCES}/libsdl2-mixer/src/*.c ${SOURCES}/libsdl2-mixer/src/codecs/load_*.c)
add_library(SDL2_mixer STATIC ${mixer})
target_include_directories(SDL2_mixer PRIVATE ${SOURCES}/libsdl2-mixer/include ${SOURCES}/libsdl2-mixer/src
                                              ${SOURCES}/libsdl2-mixer/src/codecs)
target_link_libraries(SDL2_mixer PRIVATE SDL2-static)

file(GLOB imgui ${SOURCES}/imgui/*.cpp ${SOURCES}/imgui/misc/cpp/*.cpp ${SOURCES}/imgui/backends/imgui_impl_sdl.cpp
     ${SOURCES}/imgui/backends/imgui_impl_sdl2.cpp)
add_library(imgui STATIC ${imgui})
target_include_directories(imgui PRIVATE ${SOURCES}/imgui)
target_link_libraries(imgui PRIVATE SDL2-static)

file(GLOB zstd ${SOURCES}/libzstd/lib/common/*.c ${SOURCES}/libzstd/lib/compress/*.c ${SOURCES}/libzstd/lib/decompress/*.c)
add_library(zstd STATIC ${zstd})
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)

add_library(fmt STATIC ${SOURCES}/fmtlib/src/format.cc)
target_include_directories(fmt PRIVATE ${SOURCES}/fmtlib/include)

install(TARGETS SDL2_ttf SDL2_image SDL2_mixer imgui zstd fmt DESTINATION lib)
install(FILES ${SOURCES}/libsdl2-ttf/SDL_ttf.h ${SOURCES}/libsdl2-image/SDL_image.h
              ${SOURCES}/libsdl2-mixer/include/SDL_mixer.h DESTINATION include/SDL2)
file(GLOB imgui_headers ${SOURCES}/imgui/*.h ${SOURCES}/imgui/misc/cpp/*.h ${SOURCES}/imgui/backends/imgui_impl_sdl*.h)
install(FILES ${imgui_headers} ${SOURCES}/libzstd/lib/zstd.h DESTINATION include)
install(DIRECTORY ${SOURCES}/fmtlib/include/fmt DESTINATION include)

# These need no compiling. They are copied because the rest of /usr/include must stay out of the compiler's sight.
install(DIRECTORY /usr/include/CLI /usr/include/doctest /usr/include/nlohmann /usr/include/stb /usr/include/toml++
        DESTINATION include)
install(FILES /usr/include/xxhash.h
        DESTINATION include)
