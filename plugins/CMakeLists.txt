# Each folder is built as an outsider's game would be, and lands where the host looks for its own.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GAMEHOST_GAMES_DIR}")

set(GAMEHOST_GAMES 2048 asteroids blocks erebor four gridworld mines snake sokoban wtk)
set(GAMEHOST_GAMES ${GAMEHOST_GAMES} PARENT_SCOPE)

# The games in C++ have the same flags, so they can share one precompiled SDK.
add_library(games_sdk STATIC)
gamehost_use_sdk(games_sdk)
gamehost_precompile_sdk(games_sdk)
gamehost_let_ccache_keep_headers(games_sdk)
set_target_properties(games_sdk PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)

add_custom_target(games)
foreach(game IN LISTS GAMEHOST_GAMES)
    add_subdirectory(${game})
    get_target_property(sources ${game} SOURCES)
    if(sources MATCHES "[.]cpp")
        target_precompile_headers(${game} REUSE_FROM games_sdk)
        target_link_libraries(${game} PRIVATE games_sdk)
    endif()
    add_dependencies(games ${game})
endforeach()
