# Carom::engine, Carom::schedule and Carom::inspect. This is all that another project's build gets, and there
# each is compiled only if it is linked.

function(carom_public_library name)
  add_library(carom_${name} STATIC)
  add_library(Carom::${name} ALIAS carom_${name})
  set_target_properties(carom_${name} PROPERTIES EXPORT_NAME ${name})
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(carom_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  carom_unit(carom_${name} ${ARGN})
endfunction()

carom_public_library(engine engine/core engine/reflect engine/ecs)
target_include_directories(carom_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(carom_engine PUBLIC cxx_std_20)

carom_public_library(schedule schedule)
target_link_libraries(carom_schedule PUBLIC carom_engine)

# It shows a schedule too, so it is the one part of the engine that lies above that library.
carom_public_library(inspect engine/inspect)
target_link_libraries(carom_inspect PUBLIC carom_schedule)

if(PROJECT_IS_TOP_LEVEL)
  target_link_libraries(carom_engine PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash)
  target_link_libraries(carom_inspect PUBLIC PkgConfig::imgui)
  return()
endif()

if(NOT TARGET fmt::fmt)
  find_package(fmt 9.1 REQUIRED GLOBAL)
endif()
find_path(CAROM_XXHASH_DIR xxhash.h REQUIRED)
target_include_directories(carom_engine SYSTEM PRIVATE ${CAROM_XXHASH_DIR})
target_compile_definitions(carom_engine PRIVATE XXH_INLINE_ALL)
target_link_libraries(carom_engine PUBLIC fmt::fmt)

# This waits until the other project has been read, because its ImGui target may be made after Carom's.
function(carom_link_imgui)
  foreach(target ${CAROM_IMGUI_TARGET} imgui::imgui imgui PkgConfig::imgui)
    if(TARGET ${target} OR target STREQUAL CAROM_IMGUI_TARGET)
      target_link_libraries(carom_inspect PUBLIC ${target})
      return()
    endif()
  endforeach()
  target_compile_definitions(carom_inspect PUBLIC CAROM_LACKS_IMGUI)
endfunction()
cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL carom_link_imgui)
