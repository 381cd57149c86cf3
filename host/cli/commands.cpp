#include "cli/commands.hpp"

namespace host::cli {

std::vector<Command> all_commands() {
    // clang-format off
    return {
        menu_command(),
        play_command(),
        resume_command(),
        saves_command(),
        saves_remove_command(),
        replay_command(),
        list_command(),
        info_command(),
        paths_command(),
        scores_command(),
        export_command(),
        import_command(),
        verify_command(),
        contest_new_command(),
        contest_list_command(),
        contest_remove_command(),
        merge_command(),
        player_rename_command(),
        player_remove_command(),
        new_command(),
        check_command(),
        simulate_command(),
        solve_command(),
        test_command(),
    };
    // clang-format on
}

std::vector<Flag> common_flags() {
    return {{"data-dir", "DIR", "keep scores, saves and dropped-in games here"},
            {"plugin-dir", "DIR", "look for games here first (may be repeated)", true},
            {"no-sandbox", "", "run games unconfined and with no limits, for debuggers"},
            {"help", "", "show this help"},
            {"version", "", "show the version"}};
}

}  // namespace host::cli
