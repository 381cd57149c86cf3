find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

gamehost_precompile(host_headers
    HEADERS <fmt/format.h> <nlohmann/json.hpp>
    LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)

add_subdirectory(platform)
add_subdirectory(core)
add_subdirectory(runner)
add_subdirectory(catalog)
add_subdirectory(scores)
add_subdirectory(recording)
add_subdirectory(session)
add_subdirectory(testing)
add_subdirectory(ui)
add_subdirectory(cli)
