gamehost_add_module(runner
    client/causes.cpp
    client/connection.cpp
    client/copies.cpp
    client/game_log.cpp
    client/hinted_cells.cpp
    client/make_safe.cpp
    client/runner.cpp
    client/search_slots.cpp
    client/searcher.cpp
    library/inspect.cpp)
target_link_libraries(host_runner PUBLIC host_core)

# It starts for every game, so it links as little as it can: of host_core it uses only headers.
add_executable(gamehost-runner
    child/copies.cpp
    child/main.cpp
    child/request_handler.cpp
    child/search/answer.cpp
    child/search/best_play.cpp
    child/search/good_move.cpp
    child/search/searched_game.cpp
    child/search/shortest_win.cpp
    child/simulate.cpp)
target_link_libraries(gamehost-runner PRIVATE gamehost::sdk host_platform_runner host_platform)
set_target_properties(gamehost-runner PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GAMEHOST_PRIVATE_DIR}")
