# find_package(gamehost) gives the target gamehost::sdk and the function gamehost_add_game().
# This file lies in lib/cmake/gamehost, and finds the rest from there, so an installation can move.
if(NOT TARGET gamehost::sdk)
    get_filename_component(gamehost_INCLUDE_DIR "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
    add_library(gamehost::sdk INTERFACE IMPORTED)
    target_include_directories(gamehost::sdk INTERFACE "${gamehost_INCLUDE_DIR}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/GamehostAddGame.cmake")
