find_package(nlohmann_json REQUIRED)

# It stands for a stranger's game, and a sanitizer would report its faults before the runner could.
gamehost_add_game(climb climb.c)
target_compile_options(climb PRIVATE -fno-sanitize=all)
target_link_options(climb PRIVATE -fno-sanitize=all)

gamehost_add_test(testing
    SOURCES
        check_test.cpp
        distribution_test.cpp
        random_player_test.cpp
        simulate_posix_test.cpp
        simulate_test.cpp
    LIBRARIES host_testing nlohmann_json::nlohmann_json
    NEEDS gamehost climb fixtures)
