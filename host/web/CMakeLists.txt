add_subdirectory(http)
add_subdirectory(site)

gamehost_add_module(web
    failure.cpp
    guard.cpp
    pages.cpp
    router.cpp
    runs/bot_run.cpp
    runs/claim_checks.cpp
    runs/connected_pages.cpp
    runs/earlier_text.cpp
    runs/inbox.cpp
    runs/page_run.cpp
    runs/parting.cpp
    runs/play_out.cpp
    runs/run_clients.cpp
    runs/run_messages.cpp
    runs/run_routes.cpp
    runs/run_threads.cpp
    runs/served_front_end.cpp
    runs/waiting_scores.cpp)
target_link_libraries(host_web PUBLIC host_web_http host_web_site host_ui PRIVATE Boost::headers)

add_executable(gamehost-server main.cpp)
target_link_libraries(gamehost-server PRIVATE host_web host_platform_network)
target_precompile_headers(gamehost-server REUSE_FROM host_headers)
set_target_properties(gamehost-server PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GAMEHOST_PRIVATE_DIR}")
add_dependencies(gamehost-server gamehost-runner games)
