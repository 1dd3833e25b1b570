# The libraries of a browser build, under the target names that a native build finds. They are compiled from what
# tools/ports/sources has unpacked. Their own CMake files are not used, because SDL's takes minutes to probe Emscripten.
enable_language(C)
set(from ${PROJECT_SOURCE_DIR}/build-deps/sources)

# The native build is the one that checks warnings. FreeType's setjmp must use the same exceptions as C++ does.
add_compile_options(-w -fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# carom_library(NAME FOLDER PATTERN...) compiles the files in FOLDER that match.
function(carom_library name folder)
  list(TRANSFORM ARGN PREPEND ${from}/${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  add_library(${name} STATIC ${sources})
endfunction()

carom_library(sdl2 libsdl2/src *.c atomic/*.c audio/*.c cpuinfo/*.c events/*.c file/*.c haptic/*.c hidapi/*.c joystick/*.c
              render/*.c render/opengles2/*.c render/software/*.c sensor/*.c stdlib/*.c thread/*.c timer/*.c video/*.c
              video/yuv2rgb/*.c */emscripten/*.c audio/disk/*.c audio/dummy/*.c haptic/dummy/*.c sensor/dummy/*.c
              loadso/dlopen/*.c thread/generic/*.c timer/unix/*.c)
target_include_directories(sdl2 SYSTEM PUBLIC ${from}/libsdl2/include)

# Only what draws a TrueType font.
carom_library(freetype freetype/src autofit/autofit.c base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c
              base/ftinit.c base/ftmm.c base/ftstroke.c base/ftsystem.c gzip/ftgzip.c psnames/psnames.c sfnt/sfnt.c
              smooth/smooth.c truetype/truetype.c)
file(CONFIGURE OUTPUT freetype/modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H="${PROJECT_BINARY_DIR}/freetype/modules.h")
target_include_directories(freetype SYSTEM PUBLIC ${from}/freetype/include)

carom_library(sdl2_extras . libsdl2-ttf/SDL_ttf.c libsdl2-image/IMG*.c libsdl2-mixer/src/*.c libsdl2-mixer/src/codecs/load_*.c)
target_compile_definitions(sdl2_extras PRIVATE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
target_include_directories(sdl2_extras SYSTEM PUBLIC ${from}/libsdl2-ttf ${from}/libsdl2-image ${from}/libsdl2-mixer/include
                           PRIVATE ${from}/libsdl2-mixer/src ${from}/libsdl2-mixer/src/codecs)
target_link_libraries(sdl2_extras PUBLIC sdl2 PRIVATE freetype)

carom_library(imgui imgui imgui*.cpp misc/cpp/*.cpp backends/imgui_impl_sdl.cpp backends/imgui_impl_sdl2.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${from}/imgui ${from}/imgui/misc/cpp ${from}/imgui/backends)
target_link_libraries(imgui PRIVATE sdl2)
file(GLOB CAROM_IMGUI_BACKEND ${from}/imgui/backends/imgui_impl_sdlrenderer.cpp ${from}/imgui/backends/imgui_impl_sdlrenderer2.cpp)

carom_library(zstd libzstd/lib common/*.c compress/*.c decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_NO_INLINE)
target_include_directories(zstd SYSTEM PUBLIC ${from}/libzstd/lib)

# The rest are headers. They are linked one by one, because the system's folder also holds its own C library.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name CLI fmt nlohmann stb toml++ xxhash.h)
  find_path(CAROM_HEADER_${name} ${name} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH REQUIRED)
  file(CREATE_LINK ${CAROM_HEADER_${name}}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY XXH_INLINE_ALL)

foreach(name fmt::fmt nlohmann_json::nlohmann_json CLI11::CLI11 Threads::Threads PkgConfig::toml PkgConfig::xxhash
             PkgConfig::zstd PkgConfig::sdl PkgConfig::imgui)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
endforeach()
target_link_libraries(PkgConfig::zstd INTERFACE zstd)
target_link_libraries(PkgConfig::sdl INTERFACE sdl2_extras)
target_link_libraries(PkgConfig::imgui INTERFACE imgui)
