find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

# Only one file knows the checkout's path, so a compiler cache serves every other file in any checkout.
add_library(carom_test_main OBJECT main.cpp paths.cpp)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
                            "CAROM_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CAROM_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
target_compile_definitions(carom_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)
target_link_libraries(carom_test_main PUBLIC carom_engine doctest::doctest rapidcheck)

# The tests' own code gains nothing from optimisation, and compiles in a third of the time without it.
add_compile_options(-O0)

add_library(carom_test_support STATIC)
carom_sources(carom_test_support support)
target_link_libraries(carom_test_support PUBLIC carom_game carom_test_main)

function(carom_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "FOLDERS;LIBRARIES")
  add_executable(${name})
  carom_sources(${name} ${test_FOLDERS})
  target_link_libraries(${name} PRIVATE carom_test_main ${test_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

carom_test_program(engine-tests FOLDERS engine/core engine/reflect engine/ecs engine/data schedule
                   LIBRARIES carom_schedule carom_data)
carom_test_program(game-tests FOLDERS game/model game/rules game/hooks game/levels game/systems game/sim game/bots
                   ordering tools LIBRARIES carom_test_support)
carom_test_program(view-tests FOLDERS engine/platform game/view game/debug LIBRARIES carom_test_support carom_view)

file(GLOB loose_tests CONFIGURE_DEPENDS game/*.cpp)
target_sources(game-tests PRIVATE ${loose_tests})
file(GLOB loose_tests CONFIGURE_DEPENDS *_test.cpp engine/*.cpp)
target_sources(engine-tests PRIVATE ${loose_tests})

carom_precompile(game-tests <doctest/doctest.h>)
carom_precompile(view-tests <doctest/doctest.h>)
