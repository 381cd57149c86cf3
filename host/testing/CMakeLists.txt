gamehost_add_module(testing
    action_checks.cpp
    check.cpp
    descriptor_checks.cpp
    distribution.cpp
    explorer.cpp
    game_under_test.cpp
    input_checks.cpp
    option_checks.cpp
    play_checks.cpp
    playout.cpp
    reference_run.cpp
    script.cpp
    shrink.cpp
    simulation.cpp
    state_checks.cpp
    waiting_states.cpp)
target_link_libraries(host_testing PUBLIC host_catalog host_recording)
