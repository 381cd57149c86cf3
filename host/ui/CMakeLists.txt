add_subdirectory(visual)
add_subdirectory(terminal)
add_subdirectory(window)

gamehost_add_module(ui
    json/json.cpp
    json/step_json.cpp
    line_reader.cpp
    open.cpp
    plain/menu.cpp
    plain/plain.cpp
    score_table.cpp
    stream_interface.cpp
    table.cpp)
target_link_libraries(host_ui
    PUBLIC host_core
    PRIVATE host_ui_terminal host_ui_window nlohmann_json::nlohmann_json)
