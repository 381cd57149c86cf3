# The host starts sooner with Boost linked in, but not every system has its static libraries.
find_package(Boost 1.74 CONFIG REQUIRED)
find_library(GAMEHOST_STATIC_BOOST libboost_program_options.a
             PATHS "${Boost_DIR}/../.." NO_DEFAULT_PATH)
if(GAMEHOST_STATIC_BOOST AND NOT DEFINED Boost_USE_STATIC_LIBS)
    set(Boost_USE_STATIC_LIBS ON)
endif()
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 9 REQUIRED)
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

# These two are a third of the host, and leave their hard work to the runner and the other modules.
# Optimised for size, they compile sooner, though they cannot use the precompiled headers.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT WIN32)
    set_property(TARGET host_cli host_testing APPEND PROPERTY COMPILE_OPTIONS -Os)
    set_target_properties(host_cli host_testing PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(GAMEHOST_BUILD_SERVER)
    add_subdirectory(web)
endif()
