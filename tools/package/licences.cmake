# The licence of everything that is copied or compiled into a package. One that cannot be found stops the
# installation, but not the build.
set(carom_licences share/doc/carom/licences)

# Installs NAME.txt from the first of the given folders that has a licence, or else from /usr/share/licenses/NAME.
function(carom_licence name)
  find_file(CAROM_LICENCE_${name} NAMES copyright LICENSE LICENSE.txt COPYING OFL.txt
            PATHS ${ARGN} /usr/share/licenses/${name} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CAROM_LICENCE_${name})
    install(CODE "message(FATAL_ERROR \"No licence of ${name} was found. Name its file with -DCAROM_LICENCE_${name}=\")")
    return()
  endif()
  install(FILES ${CAROM_LICENCE_${name}} DESTINATION ${carom_licences} RENAME ${name}.txt)

  # Debian's files point to the longer licences and do not quote them.
  file(READ ${CAROM_LICENCE_${name}} text)
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" mentioned "${text}")
  list(REMOVE_DUPLICATES mentioned)
  foreach(path ${mentioned})
    file(REAL_PATH ${path} file)
    cmake_path(GET path FILENAME title)
    install(FILES ${file} DESTINATION ${carom_licences}/common-licenses RENAME ${title})
  endforeach()
endfunction()

carom_licence(lato /usr/share/doc/fonts-lato)
carom_licence(imgui /usr/share/doc/libimgui-dev)
carom_licence(stb /usr/share/doc/libstb-dev)
carom_licence(cli11 /usr/share/doc/libcli11-dev)
carom_licence(nlohmann-json /usr/share/doc/nlohmann-json3-dev)
# Even where these are shared libraries, code from their headers is compiled in.
carom_licence(fmt /usr/share/doc/libfmt-dev)
carom_licence(tomlplusplus /usr/share/doc/libtomlplusplus-dev)
carom_licence(xxhash /usr/share/doc/libxxhash-dev)
