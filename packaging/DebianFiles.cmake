# What Debian's policy asks of a package's files. CPack runs this on its staged installation.
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")

configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/gamehost"
               COPYONLY NO_SOURCE_PERMISSIONS)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
# An entry needs the brackets of an address, even where the maintainer has none.
set(maintainer "${CPACK_PACKAGE_CONTACT}")
if(NOT maintainer MATCHES "<")
    string(APPEND maintainer " <>")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/changelog.in" "${share}/doc/gamehost/changelog"
               @ONLY NO_SOURCE_PERMISSIONS)

execute_process(COMMAND gzip --best --no-name doc/gamehost/changelog man/man6/gamehost.6
                WORKING_DIRECTORY "${share}" COMMAND_ERROR_IS_FATAL ANY)
