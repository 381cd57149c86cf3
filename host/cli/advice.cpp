#include "cli/advice.hpp"

#include "core/advice.hpp"

namespace host::cli {
namespace {

/// The subject goes where the words have "{}". A command comes last, after a colon and with no
/// full stop, so that it can be copied as it stands.
std::string_view words_of(AdviceKind kind) {
    using enum AdviceKind;
    switch (kind) {
        case none: break;
        case have_game_checked: return "Its author can find out why with: gamehost check GAME";
        case list_saves: return "To list the saves: gamehost saves";
        case remove_save: return "It is kept. To give that run up: gamehost saves remove {}";
        case list_contests: return "To list those that have rules: gamehost contest list";
        case remove_contest: return "To change them, first remove them: gamehost contest remove {}";
        case resume_attempt: return "To carry on with an unfinished one: gamehost resume";
        case store_contest_run: return "Leave out --no-store and --watch.";
        case use_clock: return "Use --ui terminal or --ui window.";
        case name_data_folder: return "Name a folder with --data-dir or GAMEHOST_DATA_DIR.";
        case or_choose_data_folder: return "{}, or choose another folder with --data-dir.";
        case have_writer_read_scores:
            return "Have someone who may write it run this once: gamehost scores";
        case mend_or_export:
            return "Mend it, or move it away and write a new one with: gamehost export {} --output "
                   "FILE";
        case choose_output: return "Choose another path for --output.";
        case move_or_choose_output: return "Move it away, or choose another path for --output.";
        case import_or_remove:
            return "Remove the file, or bring them in with: gamehost import GAME FILE";
        case or_give_pattern:
            return "Or say what a line holds, as with --pattern {}, and check the result with "
                   "--dry-run.";
        case choose_pattern: return "Or choose a reading with --pattern {}.";
        case pattern_for_other_reading: return "For that reading, use --pattern {}.";
        case or_name_encoding: return "Or name the file's encoding, as with --encoding {}.";
        case leave_out_flag: return "Leave out --{}.";
        case give_name: return "Add one, or say whose scores these are with --name.";
        case list_games: return "To list the games: gamehost list";
        case check_changing_game:
            return "Try again or, if it has not been rebuilt, test it with: gamehost check GAME";
        case debug_fault:
            return "Replay the recording to see what leads there. With --no-sandbox, a debugger "
                   "can attach to the runner.";
        case build_window_module: return "Install them and build again, or use --ui terminal.";
        case install_sdl:
            return "Install them (on Debian: libsdl2-ttf-2.0-0 and libfontconfig1), or use --ui "
                   "terminal.";
        case find_display: return "Run it from a desktop, set DISPLAY, or use --ui terminal.";
        case name_game_for_json: return "Use: gamehost play GAME --ui json";
    }
    return "";
}

}  // namespace

std::string with_advice(const std::string& message, const Advice& advice) {
    const std::string words = fmt::format(fmt::runtime(words_of(advice.kind)), advice.subject);
    return message + (message.empty() || words.empty() ? "" : " ") + words;
}

std::string explain(const std::exception& error) {
    const Error ours = as_error(error);
    return with_advice(ours.what(), ours.advice);
}

}  // namespace host::cli
