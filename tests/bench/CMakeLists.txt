# scripts/bench builds and runs this. A file's rows report through comparison.hpp.
find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(gamehost-bench EXCLUDE_FROM_ALL
    comparison.cpp
    direct_play.cpp
    growth_bench.cpp
    main.cpp
    marking_bench.cpp
    search_bench.cpp
    simulate_bench.cpp
    terminal_bench.cpp
    undo_bench.cpp
    "$<TARGET_OBJECTS:snake>")
# This one includes the sources of the games.
set_source_files_properties(direct_play.cpp PROPERTIES
    INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/plugins"
    SKIP_UNITY_BUILD_INCLUSION ON)
# Unlike the tests, this is compiled as the games and the host are.
separate_arguments(optimisation NATIVE_COMMAND "${CMAKE_CXX_FLAGS_RELEASE}")
target_compile_options(gamehost-bench PRIVATE ${optimisation})
target_link_libraries(gamehost-bench PRIVATE
    benchmark::benchmark host_session nlohmann_json::nlohmann_json test_support)

gamehost_add_game(four_without_commands four_without_commands.cpp)
target_include_directories(four_without_commands PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
target_compile_options(four_without_commands PRIVATE ${optimisation})
set_target_properties(four_without_commands PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(gamehost-bench lighthouse four_without_commands gamehost)
