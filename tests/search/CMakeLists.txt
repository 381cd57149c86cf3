find_package(nlohmann_json REQUIRED)

# It stands for a stranger's game, and a sanitizer would report a fault before the runner could.
gamehost_add_game(heap heap.c)
target_compile_options(heap PRIVATE -fno-sanitize=all)
target_link_options(heap PRIVATE -fno-sanitize=all)

gamehost_add_test(search
    SOURCES
        checks_test.cpp
        right_answers_test.cpp
        searcher_test.cpp
        slots_test.cpp
        solve_test.cpp
    LIBRARIES host_runner nlohmann_json::nlohmann_json
    NEEDS gamehost heap)
