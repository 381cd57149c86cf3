# Runs the Windows build under Wine, beside the Linux host. It needs what scripts/windows sets up, so
# that script alone builds and runs it.
add_executable(windows_test EXCLUDE_FROM_ALL
    console_test.cpp
    crossing_test.cpp
    discovery_test.cpp
    fault_test.cpp
    play_test.cpp
    tools_test.cpp
    wine.cpp)
target_link_libraries(windows_test PRIVATE test_support GTest::gmock_main)
add_dependencies(windows_test gamehost)
gamehost_speed_up(windows_test)
