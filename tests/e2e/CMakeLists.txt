find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)

add_subdirectory(tally)

gamehost_add_test(e2e
    SOURCES
        command_line_test.cpp
        contests_test.cpp
        import_test.cpp
        json_test.cpp
        kill_test.cpp
        levels_test.cpp
        merge_contests_test.cpp
        merge_sources_test.cpp
        merge_test.cpp
        opponent_test.cpp
        plain_test.cpp
        players_test.cpp
        replay_test.cpp
        resume_test.cpp
        saves_test.cpp
        scores_test.cpp
        screen_reader_test.cpp
        shared_folder_test.cpp
        system_test.cpp
        upgrade_test.cpp
        waits_test.cpp
        watch_test.cpp
    LIBRARIES gamehost::sdk nlohmann_json::nlohmann_json SQLite::SQLite3
    NEEDS gamehost lamps pile tally_1 tally_10 tally_13 tally_40)
