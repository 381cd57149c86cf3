gamehost_add_module(session
    catch_up.cpp
    difference.cpp
    levels.cpp
    live_run.cpp
    namesake.cpp
    reloader.cpp
    replay.cpp
    resume.cpp
    run.cpp
    run_file.cpp
    saves.cpp
    scoring.cpp
    start.cpp
    verifier.cpp)
target_link_libraries(host_session PUBLIC host_catalog host_recording host_scores)
