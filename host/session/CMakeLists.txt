gamehost_add_module(session
    live_run.cpp
    reloader.cpp
    replay.cpp
    resume.cpp
    run.cpp
    scoring.cpp
    start.cpp
    verifier.cpp)
target_link_libraries(host_session PUBLIC host_catalog host_recording host_scores)
