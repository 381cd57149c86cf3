#include "cli/commands.hpp"
#include "cli/play/loop.hpp"
#include "cli/play/result_lines.hpp"
#include "cli/play/screen.hpp"
#include "cli/play_flags.hpp"
#include "core/limits.hpp"
#include "scores/tables/store.hpp"
#include "session/resume.hpp"

#include <gamehost/words.hpp>

namespace host::cli {
namespace {

struct ReplaySource {
    /// For messages.
    std::string name;
    std::string bytes;
};

ReplaySource read_source(const std::string& word, const Context& context) {
    const auto id = gamehost::parse_number(word);
    if (!id) {
        return {word, platform::read_file(to_path(word), limits::recording_bytes)};
    }
    const auto stored = scores::Store{context.data}.find(*id);
    if (!stored) {
        throw Error{
            "There is no score with the id {}. gamehost scores GAME shows the ids. For a file "
            "of that name, write ./{}",
            *id, word};
    }
    if (stored->recording.empty()) {
        throw Error{"Score {} has no recording, since it was not played here.", *id};
    }
    return {fmt::format("Score {}", *id), stored->recording};
}

std::string closing_line(const session::Run& run) {
    if (!run.is_over()) {
        return "The recording ends here, before the game does.";
    }
    return fmt::format("End of the replay. {} for {}.", describe_score(session::result_of(run)),
                       run.history().player());
}

Exit show_recording(const recording::Recording& recording, const Arguments& arguments,
                    Context& context) {
    Screen screen{read_ui(arguments), context};
    for (;;) {
        const auto other = arguments.text("game");
        catalog::Loaded game = other ? context.catalog.load(*other)
                                     : session::load_recorded_game(context, recording.header);
        session::Replay replay{std::move(game.runner), recording};
        if (!show_replay(replay, screen.interface())) {
            return Exit::done;
        }
        if (screen.conclude({.lines = {closing_line(replay.run())}}) == ui::EndChoice::done) {
            return Exit::done;
        }
    }
}

Exit run_replay(const Arguments& arguments, Context& context) {
    const ReplaySource source = read_source(arguments.operands[0], context);
    try {
        return show_recording(recording::parse_recording(source.bytes), arguments, context);
    } catch (const recording::BadRecording& bad) {
        throw Error{"{} cannot be replayed: {}.", source.name, bad.what()};
    }
}

}  // namespace

Command replay_command() {
    return {.name = "replay",
            .summary = "watch a recording or a stored score",
            .description =
                "Plays a recording back: a file from play --record, a save, or the run behind a "
                "stored score. On a screen you can pause, step and change the speed. In plain it "
                "prints exactly what the run printed.",
            .operands = {{"FILE|SCORE-ID"}},
            .flags = {ui_flag(),
                      {"game", "LIBRARY", "use this library in place of the installed game"}},
            .examples = {{"replay 12", "Shows how score 12 was made."},
                         {"replay run.jsonl > transcript.txt", "Writes a run's transcript."}},
            .run = run_replay,
            .needs_data_folder = false};
}

}  // namespace host::cli
