# The zip. Its programs hold every library that they use, and the compiler's run-time libraries too.
carom_licence(sdl2 ${carom_unpacked}/libsdl2/debian)
carom_licence(sdl2-ttf ${carom_unpacked}/libsdl2-ttf/debian)
carom_licence(sdl2-image ${carom_unpacked}/libsdl2-image/debian)
carom_licence(sdl2-mixer ${carom_unpacked}/libsdl2-mixer/debian)
carom_licence(freetype ${carom_unpacked}/freetype/debian)
carom_licence(zstd ${carom_unpacked}/libzstd/debian)
carom_licence(mingw-w64 /usr/share/doc/mingw-w64-common)
carom_licence(gcc /usr/share/doc/gcc-mingw-w64-base)

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows)
