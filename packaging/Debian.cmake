# The .deb's own settings. CPack reads this once the programs are built.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
if(NOT CPACK_GAMEHOST_SHLIBDEPS)
    message(FATAL_ERROR "A .deb needs dpkg-shlibdeps. Install dpkg-dev, and configure again.")
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" is for programs in /usr/games, and the host finds its parts from bin.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake, g++, make, sqlite3")

# CPack's own use of dpkg-shlibdeps would make every library a dependency. Only the window module
# needs SDL, and a server should not have to install it.
set(built "${CPACK_GAMEHOST_BUILD_DIR}")
file(GLOB required "${built}/bin/gamehost" "${built}/lib/gamehost/gamehost-runner"
     "${built}/lib/gamehost/gamehost-server" "${built}/lib/gamehost/games/*.so")
file(GLOB window "${built}/lib/gamehost/gamehost-window.so")

# dpkg-shlibdeps insists on running in a source package.
set(work "${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages/shlibdeps")
file(WRITE "${work}/debian/control" "")
execute_process(COMMAND "${CPACK_GAMEHOST_SHLIBDEPS}" -O -dDepends ${required} -dRecommends ${window}
                WORKING_DIRECTORY "${work}" RESULT_VARIABLE status
                OUTPUT_VARIABLE fields ERROR_VARIABLE complaints)
if(NOT status EQUAL 0)
    message(FATAL_ERROR "The .deb's dependencies could not be worked out:\n${complaints}")
endif()

string(REGEX MATCH "shlibs:Depends=([^\n]*)" field "${fields}")
# The schema's STRICT tables need a later SQLite than the functions that the host calls do.
string(REGEX REPLACE "libsqlite3-0[^,]*" "libsqlite3-0 (>= 3.37)" CPACK_DEBIAN_PACKAGE_DEPENDS
       "${CMAKE_MATCH_1}")
if(fields MATCHES "shlibs:Recommends=([^\n]*)")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "${CMAKE_MATCH_1}, fonts-dejavu-core")
    string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", fonts-noto-color-emoji, fonts-noto-core, fonts-noto-cjk")
endif()
