# The .deb and the .tar.gz: a desktop entry, and the ECS, the schedule and their panels as libraries.
include(CMakePackageConfigHelpers)

add_executable(carom-icon icon.cpp)
target_link_libraries(carom-icon PRIVATE carom_game)
set_target_properties(carom-icon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB sprites ${PROJECT_SOURCE_DIR}/assets/sprites/*.toml)
add_custom_command(OUTPUT carom.svg COMMAND carom-icon ${PROJECT_SOURCE_DIR}/assets carom.svg DEPENDS carom-icon ${sprites})
add_custom_target(carom_svg ALL DEPENDS carom.svg)

install(FILES carom.desktop DESTINATION share/applications)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/carom.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/carom RENAME copyright)

install(TARGETS carom_engine carom_schedule carom_inspect EXPORT CaromTargets
        DESTINATION lib INCLUDES DESTINATION include/carom)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/schedule DESTINATION include/carom
        FILES_MATCHING PATTERN *.hpp PATTERN data EXCLUDE PATTERN media EXCLUDE PATTERN platform EXCLUDE PATTERN internals.hpp EXCLUDE)
install(EXPORT CaromTargets NAMESPACE Carom:: DESTINATION lib/cmake/Carom)
write_basic_package_version_file(CaromConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES CaromConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CaromConfigVersion.cmake DESTINATION lib/cmake/Carom)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
