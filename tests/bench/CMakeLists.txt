# scripts/bench builds and runs these. A file's rows report through comparison.hpp.
find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)

# Unlike the tests, all of this is compiled as the games and the host are. The linker keeps the
# first copy of an inline function, so one unoptimised object would slow the baselines down.
separate_arguments(optimisation NATIVE_COMMAND "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(${optimisation})

add_library(bench_support OBJECT EXCLUDE_FROM_ALL comparison.cpp main.cpp workloads.cpp)
target_link_libraries(bench_support PUBLIC
    benchmark::benchmark nlohmann_json::nlohmann_json test_support)

# The rows against release 1.0.0. They only run programs, so they are quick to build.
add_executable(gamehost-release-bench EXCLUDE_FROM_ALL terminal_bench.cpp release_bench.cpp)
target_link_libraries(gamehost-release-bench PRIVATE bench_support)
add_dependencies(gamehost-release-bench gamehost)

add_executable(gamehost-bench EXCLUDE_FROM_ALL
    direct_play.cpp
    growth_bench.cpp
    marking_bench.cpp
    search_bench.cpp
    simulate_bench.cpp
    undo_bench.cpp
    "$<TARGET_OBJECTS:snake>")
# This one includes the sources of the games.
set_source_files_properties(direct_play.cpp PROPERTIES
    INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/plugins"
    SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gamehost-bench PRIVATE bench_support host_session)

gamehost_add_game(four_without_commands four_without_commands.cpp)
target_include_directories(four_without_commands PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
set_target_properties(four_without_commands PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(gamehost-bench lighthouse four_without_commands gamehost)
