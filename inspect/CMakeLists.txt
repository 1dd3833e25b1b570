add_library(carom_inspect STATIC)
carom_sources(carom_inspect .)
target_link_libraries(carom_inspect PUBLIC carom_schedule PkgConfig::imgui)
