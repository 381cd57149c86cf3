# The tests of the Windows build run on Linux, in windows/, and need only these libraries from it.
if(WIN32)
    add_subdirectory(fixtures)
    return()
endif()

find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Optimising test code costs more time than it saves.
add_compile_options(-O0)

gamehost_precompile(test_headers
    HEADERS <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>
    LIBRARIES fmt::fmt GTest::gmock nlohmann_json::nlohmann_json)

# These four checks guard every use of a pointer, which makes a test much slower to compile. The
# host, the runner and the games keep them.
if(GAMEHOST_SANITIZE)
    set(fewer_checks -fno-sanitize=alignment,null,pointer-overflow,vptr)
endif()
target_compile_options(test_headers PRIVATE ${fewer_checks})

# gamehost_speed_up(<target>)
# Gives a target of test code the precompiled headers, those fewer checks and the quicker linker.
function(gamehost_speed_up target)
    target_compile_options(${target} PRIVATE ${fewer_checks})
    target_precompile_headers(${target} REUSE_FROM test_headers)
    if(GAMEHOST_MOLD)
        target_link_options(${target} PRIVATE -fuse-ld=mold)
    endif()
endfunction()

# gamehost_add_test(<name> SOURCES <source>... [LIBRARIES <target>...] [NEEDS <target>...])
# A GoogleTest program named <name>_test. NEEDS are targets that it runs or loads.
function(gamehost_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;NEEDS")
    add_executable(${name}_test ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} test_support GTest::gmock_main)
    gamehost_speed_up(${name}_test)
    if(arg_NEEDS)
        add_dependencies(${name}_test ${arg_NEEDS})
    endif()
    gtest_discover_tests(${name}_test TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

add_subdirectory(support)
add_subdirectory(fixtures)
add_subdirectory(sdk)
add_subdirectory(abi)
add_subdirectory(plugins)
add_subdirectory(platform)
add_subdirectory(core)
add_subdirectory(runner)
add_subdirectory(catalog)
add_subdirectory(safety)
add_subdirectory(fuzz)
add_subdirectory(scores)
add_subdirectory(recording)
add_subdirectory(session)
add_subdirectory(testing)
add_subdirectory(search)
add_subdirectory(ui)
add_subdirectory(e2e)
add_subdirectory(web)
add_subdirectory(released)
add_subdirectory(windows)
add_subdirectory(bench)
add_subdirectory(package)
