add_library(carom_fuzz_harness STATIC harness.cpp)
target_link_libraries(carom_fuzz_harness PUBLIC carom_game)

add_executable(fuzz-seeds seeds.cpp)
target_link_libraries(fuzz-seeds PRIVATE carom_fuzz_harness)
add_custom_target(fuzzers DEPENDS fuzz-seeds)

add_library(carom_fuzz_entry OBJECT entry.cpp)
target_link_libraries(carom_fuzz_entry PUBLIC carom_fuzz_harness)

foreach(target words scenario content media save replay)
  add_executable(fuzz-${target} ${target}.cpp)
  target_link_libraries(fuzz-${target} PRIVATE carom_fuzz_entry)
  target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${target})
endforeach()
