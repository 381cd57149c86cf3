pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

gamehost_add_module(web_site
    games.cpp
    log.cpp
    pictures.cpp
    plans.cpp
    players.cpp
    recent_recordings.cpp
    replays.cpp
    scores.cpp
    secrets.cpp
    site.cpp
    unfinished_runs.cpp)
target_link_libraries(host_web_site
    PUBLIC host_session host_ui host_web_http nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::sodium)
