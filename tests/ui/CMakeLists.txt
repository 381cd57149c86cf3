gamehost_add_test(visual
    SOURCES
        board_cursor_test.cpp
        boards_test.cpp
        layout_test.cpp
        settings_file_test.cpp
        story_test.cpp
        text_test.cpp
    LIBRARIES host_ui_visual)

gamehost_add_test(terminal
    SOURCES
        chooser_test.cpp
        contrast_test.cpp
        controls_test.cpp
        games_test.cpp
        key_decoder_test.cpp
        levels_test.cpp
        mouse_test.cpp
        opponent_test.cpp
        replays_test.cpp
        screen_writer_test.cpp
        settings_test.cpp
        stray_input_test.cpp
        terminal_test.cpp
    LIBRARIES host_ui_terminal nlohmann_json::nlohmann_json
    NEEDS gamehost fixtures lighthouse)

if(TARGET gamehost-window)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
    gamehost_add_test(window
        SOURCES window_test.cpp
        LIBRARIES host_ui_visual window_images PkgConfig::x11
        NEEDS gamehost)
    # The macros that SDL asks for differ from those of the precompiled headers.
    set_target_properties(window_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
