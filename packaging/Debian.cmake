# The .deb's own settings. CPack reads this once the programs are built.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
if(NOT CPACK_GAMEHOST_SHLIBDEPS)
    message(FATAL_ERROR "A .deb needs dpkg-shlibdeps. Install dpkg-dev, and configure again.")
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake, g++, make, sqlite3")

# CPack's own use of dpkg-shlibdeps would make every library a dependency. Only the window module
# needs SDL, and a server should not have to install it.
set(built "${CPACK_GAMEHOST_BUILD_DIR}")
file(GLOB required "${built}/bin/gamehost" "${built}/lib/gamehost/gamehost-runner"
     "${built}/lib/gamehost/games/*.so")
file(GLOB window "${built}/lib/gamehost/gamehost-window.so")

# dpkg-shlibdeps insists on running in a source package.
set(work "${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages/shlibdeps")
file(WRITE "${work}/debian/control" "")
execute_process(COMMAND "${CPACK_GAMEHOST_SHLIBDEPS}" -O -dDepends ${required} -dRecommends ${window}
                WORKING_DIRECTORY "${work}" OUTPUT_VARIABLE fields COMMAND_ERROR_IS_FATAL ANY)

string(REGEX MATCH "shlibs:Depends=([^\n]*)" field "${fields}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${CMAKE_MATCH_1}")
if(fields MATCHES "shlibs:Recommends=([^\n]*)")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "${CMAKE_MATCH_1}, fonts-dejavu-core")
endif()
