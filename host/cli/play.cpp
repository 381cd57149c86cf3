#include "cli/commands.hpp"
#include "cli/contest_flags.hpp"
#include "cli/play/playing.hpp"
#include "cli/play_flags.hpp"
#include "core/error.hpp"

namespace host::cli {
namespace {

/// A file that can never take a score is better refused now than after the game.
void check_scores_file(const session::Plan& plan) {
    if (!plan.scores_file) {
        return;
    }
    if (plan.scores_file == plan.record_file) {
        throw UsageError{"--scores-file and --record need different files."};
    }
    if (std::error_code unknown;
        exists(*plan.scores_file, unknown) && !is_regular_file(*plan.scores_file, unknown)) {
        throw UsageError{
            "--scores-file needs a file, and {} is not one. To keep no score, use "
            "--no-store.",
            to_text(*plan.scores_file)};
    }
}

Exit run_play(const Arguments& arguments, Context& context) {
    arguments.forbid_together("seed", "contest");
    arguments.forbid_together("seed", "daily");
    session::Plan plan{.game = arguments.operands[0],
                       .assignments = read_assignments(arguments),
                       .seed = read_seed(arguments),
                       .contest = read_contest(arguments),
                       .name = read_name(arguments),
                       .scores_file = arguments.path("scores-file"),
                       .record_file = arguments.path("record"),
                       .is_stored = !arguments.has("no-store") && !arguments.has("watch"),
                       .opponent = read_opponent(arguments)};
    check_scores_file(plan);
    const ui::Kind kind = read_ui(arguments);
    // This also loads what the terminal needs, without touching it, so an error leaves it alone.
    std::optional<std::string> usual_name;
    catalog::Loaded game =
        context.catalog.load(plan.game, [&] { usual_name = ui::name_in_settings(kind); });
    plan.name = plan.name ? plan.name : usual_name;
    return Playing{context, kind}.play(plan, arguments.has("watch"), std::move(game));
}

}  // namespace

Command play_command() {
    return {
        .name = "play",
        .summary = "play a game",
        .description =
            "Plays GAME, which is an id or the path of a library. On a terminal it fills the "
            "screen. In a pipe it reads a command a line and prints plain text, and the host's own "
            "words go to standard error.\n\n"
            "Ctrl-C or the end of input ends the game. A run that is cut short in any other way is "
            "kept for gamehost resume.",
        .operands = {{"GAME"}},
        .flags = {ui_flag(),
                  {"seed", "N", "fix the game's chance; the score is marked assisted"},
                  {"contest", "NAME", "play the game that everyone in this contest plays"},
                  {"daily", "", "play today's game, which is the same for everyone"},
                  name_flag(),
                  set_flag(),
                  against_flag(),
                  strength_flag(),
                  {"scores-file", "FILE", "write the game's scores.txt here"},
                  no_store_flag(),
                  {"record", "FILE", "keep a recording for gamehost replay"},
                  {"watch", "", "reload the game when it is rebuilt; stores nothing"}},
        .examples = {{"play erebor", "Plays Erebor."},
                     {"play erebor --contest week1", "Plays the same Erebor as your class."},
                     {"play asteroids --set x=3 --set y=5 --set g=3",
                      "Skips the game's questions."},
                     {"play erebor --seed 7 --no-store < moves.txt",
                      "Prints the same transcript every time."},
                     {"play four --strength hard", "Plays against the computer at its best."},
                     {"play build/maze.so --watch", "Keeps your place while you change the code."}},
        .data_folder = DataFolderUse::writes,
        .run = run_play};
}

}  // namespace host::cli
