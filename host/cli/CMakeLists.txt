gamehost_add_module(cli
    advice.cpp
    arguments.cpp
    check.cpp
    commands.cpp
    contest.cpp
    contest_flags.cpp
    context.cpp
    csv.cpp
    dispatch.cpp
    export.cpp
    fault_recording.cpp
    help.cpp
    import.cpp
    info.cpp
    list.cpp
    menu.cpp
    merge.cpp
    new.cpp
    output.cpp
    parser.cpp
    paths.cpp
    play.cpp
    play/playing.cpp
    play/replaying.cpp
    play/result_lines.cpp
    play/screen.cpp
    play_flags.cpp
    player.cpp
    progress.cpp
    replay.cpp
    resume.cpp
    saves.cpp
    score_listing.cpp
    scored_game.cpp
    scores.cpp
    serve.cpp
    serve_flags.cpp
    simulate.cpp
    simulation_report.cpp
    solve.cpp
    test.cpp
    test/play_case.cpp
    test/report.cpp
    verify.cpp)
target_link_libraries(host_cli
    PUBLIC host_session host_testing host_ui nlohmann_json::nlohmann_json
    PRIVATE Boost::program_options)
target_compile_definitions(host_cli PRIVATE GAMEHOST_VERSION="${PROJECT_VERSION}")

add_executable(gamehost main.cpp)
target_link_libraries(gamehost PRIVATE host_cli)
set_target_properties(gamehost PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GAMEHOST_BIN_DIR}")
include(link_for_quick_start.cmake)
add_dependencies(gamehost gamehost-runner games)
if(TARGET gamehost-window)
    add_dependencies(gamehost gamehost-window)
endif()
