gamehost_add_module(ui
    json/json.cpp
    json/report.cpp
    line_reader.cpp
    open.cpp
    plain/menu.cpp
    plain/plain.cpp
    score_table.cpp
    stream_interface.cpp
    table.cpp)
target_link_libraries(host_ui
    PUBLIC host_core
    PRIVATE nlohmann_json::nlohmann_json)
