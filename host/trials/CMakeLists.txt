gamehost_add_module(trials
    action_checks.cpp
    check.cpp
    descriptor_checks.cpp
    distribution.cpp
    input_checks.cpp
    play_checks.cpp
    playout.cpp
    sample.cpp
    script.cpp
    shrink.cpp
    simulation.cpp
    situations.cpp
    state_checks.cpp
    subject.cpp)
target_link_libraries(host_trials PUBLIC host_catalog host_play PRIVATE host_ui_visual)
