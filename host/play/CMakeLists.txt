gamehost_add_module(play
    history.cpp
    journal.cpp
    loop.cpp
    recording.cpp
    recording_reader.cpp
    recording_writer.cpp
    reloader.cpp
    replay.cpp
    run.cpp
    saves.cpp)
target_link_libraries(host_play
    PUBLIC host_core host_runner
    PRIVATE nlohmann_json::nlohmann_json)
