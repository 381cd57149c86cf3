# open_terminal(), for this system.
if(WIN32)
    gamehost_add_module(ui_terminal console_cells.cpp console_keys.cpp console_mouse.cpp
        console_surface.cpp palette.cpp)
    target_link_libraries(host_ui_terminal PUBLIC host_ui_visual)
else()
    pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
    gamehost_add_module(ui_terminal key_decoder.cpp mouse_report.cpp palette.cpp screen_writer.cpp
        terminal_surface.cpp terminfo.cpp)
    # term.h makes a macro of the name of every capability.
    set_source_files_properties(terminfo.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(host_ui_terminal PUBLIC host_ui_visual PRIVATE PkgConfig::ncursesw)
endif()
# The macros that ncurses asks for differ from those of the precompiled headers.
set_target_properties(host_ui_terminal PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
