# Tables as text, for the command line and every front end.
gamehost_add_module(ui_tables contest_offer.cpp save_table.cpp score_table.cpp table.cpp)
target_link_libraries(host_ui_tables PUBLIC host_core)

add_subdirectory(visual)
add_subdirectory(terminal)
add_subdirectory(window)

gamehost_add_module(ui
    json/frame_gatherer.cpp
    json/json.cpp
    json/listings.cpp
    json/step_json.cpp
    line_reader.cpp
    loop.cpp
    open.cpp
    plain/description.cpp
    plain/menu.cpp
    plain/plain.cpp
    score_line.cpp
    stream_interface.cpp
    streams.cpp)
target_link_libraries(host_ui
    PUBLIC host_session host_ui_tables
    PRIVATE host_ui_terminal host_ui_window nlohmann_json::nlohmann_json)
