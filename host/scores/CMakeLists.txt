find_package(Boost 1.74 CONFIG REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
# CMake 4 warns of the only name that CMake 3 has for this target.
if(NOT TARGET SQLite3::SQLite3)
    add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

# The migrations become a list of string literals, in the order of their numbers.
file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/db/migrations/*.sql")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
set(literals "")
foreach(migration IN LISTS migrations)
    file(READ "${migration}" sql)
    string(APPEND literals "R\"sql(${sql})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT migrations.inc CONTENT "@literals@" @ONLY)

gamehost_add_module(scores
    claims.cpp
    contests/attempts.cpp
    contests/name.cpp
    contests/rules.cpp
    database/connection.cpp
    database/rows.cpp
    database/schema.cpp
    database/untrusted.cpp
    import/headings.cpp
    import/import.cpp
    import/pattern.cpp
    import/plain.cpp
    import/proposal.cpp
    import/reader.cpp
    keep.cpp
    merge/destination.cpp
    merge/source.cpp
    players.cpp
    seats.cpp
    tables/standings.cpp
    tables/store.cpp
    text/export.cpp
    text/format.cpp
    text/lines.cpp
    text/log_file.cpp
    text/rewrite.cpp
    text/text_file.cpp)
target_include_directories(host_scores PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(host_scores
    PUBLIC host_core
    PRIVATE Boost::headers SQLite3::SQLite3 nlohmann_json::nlohmann_json)
