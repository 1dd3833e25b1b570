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
carom_unit(carom_test_support support)
target_link_libraries(carom_test_support PUBLIC carom_game carom_test_main)
carom_precompile(carom_test_support <doctest/doctest.h>)

add_executable(view-tests)
carom_unit(view-tests game/view/stage engine/platform)
carom_unit(view-tests game/view)
carom_unit(view-tests game/debug)
target_link_libraries(view-tests PRIVATE carom_test_main carom_test_support carom_view)
carom_precompile(view-tests REUSE_FROM carom_test_support)

add_executable(engine-tests)
carom_unit(engine-tests engine/ecs)
carom_unit(engine-tests engine include_direction_test.cpp portability_test.cpp)
carom_unit(engine-tests schedule)
target_link_libraries(engine-tests PRIVATE carom_test_main carom_inspect carom_data)
if(WIN32)
  # RapidCheck is not among the libraries that are built for Windows.
  set_source_files_properties(engine/ecs/model_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_executable(game-tests)
carom_unit(game-tests game/rules game/systems game/hooks)
carom_unit(game-tests game/history game/sim ordering)
carom_unit(game-tests game)
target_link_libraries(game-tests PRIVATE carom_test_main carom_test_support)
carom_precompile(game-tests REUSE_FROM carom_test_support)

# Each file is a test of its own, so that ctest can keep every core busy. One with no test cases fails.
file(GLOB_RECURSE unbuilt CONFIGURE_DEPENDS *_test.cpp)
foreach(program view-tests engine-tests game-tests)
  get_target_property(sources ${program} SOURCES)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  list(REMOVE_ITEM unbuilt ${sources})
  foreach(file ${sources})
    get_source_file_property(left_out ${file} HEADER_FILE_ONLY)
    if(left_out)
      continue()
    endif()
    cmake_path(RELATIVE_PATH file)
    add_test(NAME ${file} COMMAND ${program} --source-file=*tests/${file})
    # No test needs a display. With one named, SDL's start-up can leak within libdbus, which fails under ASan.
    set_tests_properties(${file} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 "
                                            ENVIRONMENT_MODIFICATION DISPLAY=unset:)
  endforeach()
endforeach()
if(unbuilt)
  message(FATAL_ERROR "No unit in tests/CMakeLists.txt takes ${unbuilt}")
endif()

# For ci/walk_through.sh.
add_executable(warmth-lab ci/warmth_lab.cpp)
target_link_libraries(warmth-lab PRIVATE carom_lab)

# The scripts in ci build these against an installation. This gives clang-tidy and editors their flags.
add_library(carom_outside_projects OBJECT EXCLUDE_FROM_ALL ci/inspected_project/main.cpp ci/outside_project/main.cpp
            ../docs/examples/pong/test.cpp ../docs/examples/pong/window.cpp)
target_link_libraries(carom_outside_projects PRIVATE carom_inspect carom_imgui)
