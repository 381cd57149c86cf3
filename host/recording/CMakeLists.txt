gamehost_add_module(recording
    base64.cpp
    event_list.cpp
    history.cpp
    reader.cpp
    recording.cpp
    recording_file.cpp
    rename.cpp
    saves.cpp
    writer.cpp)
target_link_libraries(host_recording
    PUBLIC host_core host_runner
    PRIVATE Boost::headers nlohmann_json::nlohmann_json)
