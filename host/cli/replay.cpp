#include "cli/commands.hpp"
#include "cli/play/replaying.hpp"
#include "cli/play_flags.hpp"

namespace host::cli {
namespace {

Exit run_replay(const Arguments& arguments, Context& context) {
    Screen screen{read_ui(arguments), context};
    watch_recording(context, screen, {arguments.operands[0], arguments.text("game")});
    return Exit::done;
}

}  // namespace

Command replay_command() {
    return {.name = "replay",
            .summary = "watch a recording or a stored score",
            .description =
                "Plays a recording back: a file from play --record, a save, or the run behind a "
                "stored score. On a screen you can pause, step either way and change the speed. In "
                "plain it prints exactly what the run printed.",
            .operands = {{"FILE|SCORE-ID"}},
            .flags = {ui_flag(),
                      {"game", "LIBRARY", "use this library in place of the installed game"}},
            .examples = {{"replay 12", "Shows how score 12 was made."},
                         {"replay run.jsonl > transcript.txt", "Writes a run's transcript."}},
            .data_folder = DataFolderUse::optional,
            .run = run_replay};
}

}  // namespace host::cli
