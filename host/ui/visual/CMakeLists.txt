# The screens. They draw on a canvas, which terminal/ and window/ show.
gamehost_add_module(ui_visual
    bindings.cpp
    board_view.cpp
    boards_view.cpp
    canvas.cpp
    chooser.cpp
    chooser_screen.cpp
    dialogs.cpp
    display.cpp
    game_screen.cpp
    line_editor.cpp
    message_log.cpp
    options_form.cpp
    page.cpp
    run_controls.cpp
    run_layout.cpp
    saves_dialog.cpp
    score_table.cpp
    shown_run.cpp
    status_view.cpp
    text.cpp
    visual_interface.cpp)
target_link_libraries(host_ui_visual PUBLIC host_core host_ui_tables)
