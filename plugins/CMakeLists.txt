# Each folder is built as an outsider's game would be, and lands where the host looks for its own.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GAMEHOST_GAMES_DIR}")

set(GAMEHOST_GAMES 2048 asteroids blocks erebor four gridworld mines snake sokoban wtk)
set(GAMEHOST_GAMES ${GAMEHOST_GAMES} PARENT_SCOPE)

add_custom_target(games)
foreach(game IN LISTS GAMEHOST_GAMES)
    add_subdirectory(${game})
    add_dependencies(games ${game})
endforeach()
