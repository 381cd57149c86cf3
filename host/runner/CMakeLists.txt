gamehost_add_module(runner
    causes.cpp
    library_file.cpp
    link.cpp
    plugin_log.cpp
    runner.cpp
    simulate.cpp
    vet.cpp)
target_link_libraries(host_runner PUBLIC host_core)

# It starts for every game, so it links as little as it can: of host_core it uses only headers.
add_executable(gamehost-runner
    server/main.cpp
    server/offer.cpp
    server/server.cpp
    server/simulate.cpp)
target_link_libraries(gamehost-runner PRIVATE gamehost::sdk host_platform_runner host_platform)
set_target_properties(gamehost-runner PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GAMEHOST_PRIVATE_DIR}")
