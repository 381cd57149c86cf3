gamehost_add_test(runner
    SOURCES
        plugin_log_test.cpp
        runner_test.cpp
        vet_test.cpp
        watchdog_test.cpp
        wire_test.cpp
    LIBRARIES host_runner
    NEEDS gamehost-runner games fixtures)
