find_package(rapidcheck REQUIRED)

gamehost_add_test(play
    SOURCES
        format_test.cpp
        history_test.cpp
        journal_test.cpp
        loop_test.cpp
        metronome_test.cpp
        properties_test.cpp
    LIBRARIES host_play rapidcheck
    NEEDS gamehost-runner games)
