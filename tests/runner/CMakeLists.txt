gamehost_add_test(runner
    SOURCES
        game_log_test.cpp
        make_safe_test.cpp
        runner_test.cpp
        watchdog_test.cpp
        wire_test.cpp
    LIBRARIES host_runner
    NEEDS gamehost-runner games fixtures)
