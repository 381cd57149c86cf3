# scripts/bench builds and runs this. A file's rows report through comparison.hpp.
find_package(benchmark REQUIRED)

add_executable(gamehost-bench EXCLUDE_FROM_ALL
    comparison.cpp
    growth_bench.cpp
    main.cpp
    terminal_bench.cpp)
# Unlike the tests, this is compiled as the games and the host are.
separate_arguments(optimisation NATIVE_COMMAND "${CMAKE_CXX_FLAGS_RELEASE}")
target_compile_options(gamehost-bench PRIVATE ${optimisation})
target_link_libraries(gamehost-bench PRIVATE
    benchmark::benchmark host_play test_pseudo_terminal test_support)
add_dependencies(gamehost-bench gamehost)
