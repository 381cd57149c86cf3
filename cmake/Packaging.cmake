# What `cmake --install` installs, and the packages that `cpack` makes of it. Every path is relative
# to the prefix, and the host finds its parts from where it is, so an installation can be moved.

# gamehost_ship(<from> <to>)
# Installs a folder's files, and lays them out in the build tree too, so that `gamehost new` and
# find_package(gamehost) work from a checkout as they do from an installation.
function(gamehost_ship from to)
    set(source "${PROJECT_SOURCE_DIR}/${from}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${source}" "${source}/*")
    foreach(file IN LISTS files)
        configure_file("${source}/${file}" "${PROJECT_BINARY_DIR}/${to}/${file}" COPYONLY)
    endforeach()
    install(DIRECTORY "${source}/" DESTINATION "${to}")
endfunction()

install(TARGETS gamehost DESTINATION "${GAMEHOST_BIN_DIR}")
install(TARGETS gamehost-runner DESTINATION "${GAMEHOST_PRIVATE_DIR}")
install(TARGETS ${GAMEHOST_GAMES} DESTINATION "${GAMEHOST_GAMES_DIR}")
if(TARGET gamehost-window)
    install(TARGETS gamehost-window DESTINATION "${GAMEHOST_PRIVATE_DIR}")
endif()

if(TARGET gamehost-server)
    install(TARGETS gamehost-server DESTINATION "${GAMEHOST_PRIVATE_DIR}")
    gamehost_ship(host/web/pages "${GAMEHOST_SHARE_DIR}/pages")
    install(FILES packaging/gamehost.service packaging/nginx.conf
            DESTINATION share/doc/gamehost/examples)
endif()

gamehost_ship(sdk/include include)
gamehost_ship(sdk/cmake lib/cmake/gamehost)
gamehost_ship(sdk/starter "${GAMEHOST_SHARE_DIR}/starter")

include(CMakePackageConfigHelpers)
set(version_file "${PROJECT_BINARY_DIR}/lib/cmake/gamehost/gamehost-config-version.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${version_file}" DESTINATION lib/cmake/gamehost)

install(FILES CONTRIBUTING.md README.md DESTINATION share/doc/gamehost OPTIONAL)
install(DIRECTORY docs db DESTINATION share/doc/gamehost)
install(PROGRAMS examples/erebor_bot.py DESTINATION share/doc/gamehost/examples)
install(FILES examples/lighthouse.cpp DESTINATION share/doc/gamehost/examples)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(packaging)
endif()

set(CPACK_PACKAGE_VENDOR "The gamehost project")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "host for games that ship as shared libraries")
set(CPACK_PACKAGE_DESCRIPTION
    "It plays them in a terminal, in a window, in a browser or through a pipe,
each in a sandbox, and keeps their scores, saves and replays. Classic games
come with it, and an SDK for writing more in C or C++.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
string(TOLOWER "gamehost-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
    find_program(CPACK_GAMEHOST_SHLIBDEPS dpkg-shlibdeps)
    if(CPACK_GAMEHOST_SHLIBDEPS)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_GAMEHOST_BUILD_DIR "${PROJECT_BINARY_DIR}")
    set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/packaging/Debian.cmake")
endif()

include(CPack)
