# How the programs are compiled and linked for a browser and for Node, and what goes into the site.
set(web ${CMAKE_CURRENT_LIST_DIR})
set(site ${PROJECT_BINARY_DIR}/site)

foreach(program carom carom-lab carom-icon)
  target_link_options(${program} PRIVATE -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH)
endforeach()
foreach(program carom-lab carom-icon)
  target_link_options(${program} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
endforeach()

# The assets and fonts are inside the module, so that there is one file to wait for.
set_target_properties(carom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/module)
target_link_options(carom PRIVATE -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_FUNCTIONS=_main,_malloc -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall
                    --embed-file=${PROJECT_SOURCE_DIR}/assets@/share/carom/assets
                    --embed-file=${share}/fonts@/share/carom/fonts)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_target_properties(carom PROPERTIES LINK_DEPENDS "${assets}")

file(GLOB page CONFIGURE_DEPENDS ${web}/page/*)
add_custom_command(OUTPUT ${site}/index.html ${site}/carom.svg
                   COMMAND ${CMAKE_COMMAND} -DWEB=${web} -DMODULE=${PROJECT_BINARY_DIR}/module -P ${web}/site.cmake
                   COMMAND carom-icon ${PROJECT_SOURCE_DIR}/assets carom.svg
                   DEPENDS carom carom-icon ${page} ${web}/index.html ${web}/start.js ${web}/site.cmake
                   WORKING_DIRECTORY ${site} VERBATIM)
add_custom_target(site ALL DEPENDS ${site}/index.html)
include(${web}/licences.cmake)
