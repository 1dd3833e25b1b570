# What `cmake --install` and CPack put where. The programs look in ../share/carom, so an installation can be moved.
install(TARGETS carom carom-lab DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${share}/fonts DESTINATION share/carom)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/carom)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/carom)

include(licences.cmake)
if(WIN32)
  include(windows.cmake)
else()
  include(linux.cmake)
endif()

set(CPACK_PACKAGE_NAME carom)
set(CPACK_PACKAGE_CONTACT "The Carom contributors")
set(CPACK_PACKAGE_DESCRIPTION "Guard a lantern by turning each room into a ricochet machine.")
set(CPACK_STRIP_FILES ON)
include(CPack)
