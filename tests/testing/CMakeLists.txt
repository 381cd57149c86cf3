find_package(nlohmann_json REQUIRED)

# They stand for a stranger's games, and a sanitizer would report a fault before the runner could.
foreach(game climb wordy)
    gamehost_add_game(${game} ${game}.c)
    target_compile_options(${game} PRIVATE -fno-sanitize=all)
    target_link_options(${game} PRIVATE -fno-sanitize=all)
endforeach()

gamehost_add_test(testing
    SOURCES
        check_test.cpp
        distribution_test.cpp
        explorer_test.cpp
        marking_test.cpp
        random_player_test.cpp
        simulate_posix_test.cpp
        simulate_test.cpp
        teaching_test.cpp
    LIBRARIES host_testing nlohmann_json::nlohmann_json
    NEEDS gamehost climb wordy fixtures lighthouse)
