add_library(carom_lab STATIC)
carom_unit(carom_lab lab)
target_link_libraries(carom_lab PUBLIC carom_game PRIVATE CLI11::CLI11)
carom_precompile(carom_lab REUSE_FROM carom_game)

add_executable(carom-lab lab_main.cpp)
target_link_libraries(carom-lab PRIVATE carom_lab)

if(CAROM_TESTS AND NOT WIN32)
  find_package(benchmark REQUIRED)
  add_executable(carom-bench)
  carom_unit(carom-bench bench)
  target_link_libraries(carom-bench PRIVATE carom_view benchmark::benchmark)

  # An optional rival, found through CMAKE_PREFIX_PATH.
  find_package(EnTT 3.16 QUIET)
  if(EnTT_FOUND)
    target_link_libraries(carom-bench PRIVATE EnTT::EnTT)
    target_compile_definitions(carom-bench PRIVATE CAROM_HAS_ENTT)
  endif()
endif()

add_subdirectory(package)
