# How sources are found and compiled. A build's time goes on parsing headers and instantiating their templates, once
# for each unit, so the units are few and they share a precompiled header.

# carom_unit(TARGET PATH...) adds the given .cpp files, and those under the given folders, to TARGET as one unit. It
# passes over files that an earlier unit took. A new file needs no edit to CMake, and changes no unit but its own.
function(carom_unit target)
  set(unit "")
  foreach(path ${ARGN})
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    if(path MATCHES "\\.cpp$")
      set(sources ${path})
    else()
      file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp)
    endif()
    foreach(source ${sources})
      get_source_file_property(taken ${source} UNITY_GROUP)
      if(NOT taken)
        list(APPEND unit ${source})
      endif()
    endforeach()
  endforeach()

  string(MAKE_C_IDENTIFIER ${ARGV1} name)
  set_source_files_properties(${unit} PROPERTIES UNITY_GROUP ${name})
  target_sources(${target} PRIVATE ${unit})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CAROM_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")

  # The macros of <windows.h> would rename things in the files that follow.
  list(FILTER unit INCLUDE REGEX "_windows\\.cpp$")
  if(WIN32 AND unit)
    set_source_files_properties(${unit} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endfunction()

# carom_precompile(TARGET HEADER...) or carom_precompile(TARGET REUSE_FROM OTHER).
function(carom_precompile target)
  if(NOT CAROM_PRECOMPILE)
    return()
  elseif(ARGV1 STREQUAL REUSE_FROM)
    target_precompile_headers(${target} ${ARGN})
  else()
    # A change to one of these rebuilds every unit, so they are the ones that nearly every unit needs.
    target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <map> <set> <fmt/format.h>
                              <fmt/ranges.h> ${PROJECT_SOURCE_DIR}/game/rules/arena.hpp
                              ${PROJECT_SOURCE_DIR}/game/sim/simulation.hpp ${ARGN})
  endif()
endfunction()
