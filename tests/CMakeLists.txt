if(NOT WIN32)
  find_package(doctest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

# Only one file knows the checkout's path, so a compiler cache serves every other file in any checkout.
add_library(carom_test_main OBJECT main.cpp paths.cpp)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
                            "CAROM_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CAROM_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
target_compile_definitions(carom_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)
target_link_libraries(carom_test_main PUBLIC carom_engine doctest::doctest $<TARGET_NAME_IF_EXISTS:rapidcheck>)

# The tests' own code gains nothing from optimisation, and compiles in a third of the time without it.
add_compile_options(-O0)
# doctest's macros use __COUNTER__, which clang 22 counts as an extension.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  add_compile_options(-Wno-c2y-extensions)
endif()

add_library(carom_test_support STATIC)
carom_sources(carom_test_support support)
target_link_libraries(carom_test_support PUBLIC carom_game carom_test_main)

file(GLOB_RECURSE unclaimed CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER unclaimed EXCLUDE REGEX "^(ci/|fuzz/|support/|main.cpp|paths.cpp)")
if(WIN32)
  # RapidCheck is not among the libraries that are built for Windows.
  list(REMOVE_ITEM unclaimed engine/ecs/model_test.cpp)
endif()
set(without_tests game/view/player.cpp)

# A program takes the unclaimed files that match. The last takes the rest, so no test can be left unbuilt.
macro(carom_test_program name pattern)
  set(claimed ${unclaimed})
  list(FILTER claimed INCLUDE REGEX ${pattern})
  list(REMOVE_ITEM unclaimed ${claimed})
  add_executable(${name} ${claimed})
  target_link_libraries(${name} PRIVATE carom_test_main ${ARGN})
  # Each file is a test of its own, so that ctest can keep every core busy. One with no test cases fails.
  list(REMOVE_ITEM claimed ${without_tests})
  foreach(file ${claimed})
    add_test(NAME ${file} COMMAND ${name} --source-file=*tests/${file})
    # No test needs a display. With one named, SDL's start-up can leak within libdbus, which fails under ASan.
    set_tests_properties(${file} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 "
                                            ENVIRONMENT_MODIFICATION DISPLAY=unset:)
  endforeach()
endmacro()

carom_test_program(view-tests "^(engine/platform|game/view|game/debug)/" carom_test_support carom_view)
carom_test_program(engine-tests "^(engine/|schedule/|include_direction|portability)" carom_inspect carom_data)
carom_test_program(game-tests "." carom_test_support)

carom_precompile(game-tests <doctest/doctest.h>)
carom_precompile(view-tests <doctest/doctest.h>)

# For ci/walk_through.sh.
add_executable(warmth-lab ci/warmth_lab.cpp)
target_link_libraries(warmth-lab PRIVATE carom_lab)
