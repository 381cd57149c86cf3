add_library(test_support STATIC
    process_posix.cpp
    scratch.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC host_core GTest::gmock)
target_compile_definitions(test_support PRIVATE
    GAMEHOST_GAMES="$<JOIN:${GAMEHOST_GAMES},$<COMMA>>"
    GAMEHOST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    GAMEHOST_BUILD_DIR="${PROJECT_BINARY_DIR}")

# Apart from the rest, because the benchmark uses it too, and wants no GoogleTest.
if(NOT WIN32)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
    add_library(test_pseudo_terminal STATIC pseudo_terminal.cpp)
    target_include_directories(test_pseudo_terminal PUBLIC "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(test_pseudo_terminal PUBLIC host_core PRIVATE PkgConfig::vterm)
endif()
