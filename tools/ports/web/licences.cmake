# Writes the licence of everything in the site into one file. One that cannot be read stops the build.
set(licences "")
set(mentioned "")

macro(carom_quote_licence title file)
  file(READ ${file} text)
  string(APPEND licences "==================== ${title} ====================\n\n${text}\n\n")
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" paths "${text}")
  list(APPEND mentioned ${paths})
endmacro()

carom_quote_licence(Carom ${PROJECT_SOURCE_DIR}/LICENSE)
foreach(package fonts-lato libcli11-dev nlohmann-json3-dev libfmt-dev libstb-dev libtomlplusplus-dev libxxhash-dev)
  carom_quote_licence(${package} /usr/share/doc/${package}/copyright)
endforeach()
foreach(package libsdl2 libsdl2-ttf libsdl2-image libsdl2-mixer freetype imgui libzstd)
  carom_quote_licence(${package} ${from}/${package}/debian/copyright)
endforeach()
carom_quote_licence(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
carom_quote_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
carom_quote_licence("libc++ and the rest of LLVM's runtime" ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)

# Debian's files point to the longer licences and do not quote them.
list(REMOVE_DUPLICATES mentioned)
foreach(path ${mentioned})
  carom_quote_licence(${path} ${path})
endforeach()
file(WRITE ${site}/licences.txt "${licences}")
