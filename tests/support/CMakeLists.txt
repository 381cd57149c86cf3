find_package(PkgConfig REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

add_library(test_support STATIC
    process_posix.cpp
    pseudo_terminal.cpp
    scratch.cpp
    spawn_posix.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC host_core GTest::gmock PRIVATE PkgConfig::vterm)
target_compile_definitions(test_support PRIVATE
    GAMEHOST_GAMES="$<JOIN:${GAMEHOST_GAMES},$<COMMA>>"
    GAMEHOST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    GAMEHOST_BUILD_DIR="${PROJECT_BINARY_DIR}")
gamehost_speed_up(test_support)
