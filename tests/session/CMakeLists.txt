find_package(rapidcheck REQUIRED)

# It links the application alone, to show that it needs no front end.
gamehost_add_test(session
    SOURCES
        hints_test.cpp
        levels_and_undo_test.cpp
        many_runs_test.cpp
        quick_undo_test.cpp
        replay_test.cpp
        seats_test.cpp
        serving_test.cpp
        tick_timer_test.cpp
    LIBRARIES host_session
    NEEDS gamehost-runner games lamps pile ticker)

gamehost_add_test(loop
    SOURCES loop_test.cpp properties_test.cpp
    LIBRARIES host_cli rapidcheck
    NEEDS gamehost-runner games)
