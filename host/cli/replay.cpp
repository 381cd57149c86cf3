#include "cli/commands.hpp"
#include "cli/play/loop.hpp"
#include "cli/play/result_lines.hpp"
#include "cli/play/screen.hpp"
#include "cli/play_flags.hpp"
#include "core/limits.hpp"
#include "core/words.hpp"
#include "scores/tables/store.hpp"
#include "session/contests.hpp"
#include "session/difference.hpp"
#include "session/resume.hpp"

#include <gamehost/words.hpp>

namespace host::cli {
namespace {

/// `word` is a file, or the id of a score.
std::string read_recording(const std::string& word, const Context& context) {
    const auto id = gamehost::parse_number(word);
    if (!id) {
        return platform::read_file(to_path(word), limits::recording_bytes);
    }
    auto stored = scores::Store{context.data}.find(*id);
    if (!stored) {
        throw Error{
            "There is no score with the id {}. gamehost scores GAME shows the ids. For a file "
            "of that name, write ./{}",
            *id, word};
    }
    if (stored->recording.empty()) {
        throw Error{"Score {} has no recording, since it was not played here.", *id};
    }
    return std::move(stored->recording);
}

std::string closing_line(const session::Run& run) {
    if (!run.is_over()) {
        return "The recording ends here, before the game does.";
    }
    return fmt::format("End of the replay. {} for {}.", describe_score(session::result_of(run)),
                       run.history().player());
}

Exit show_recording(const recording::History& recorded, const Arguments& arguments,
                    Context& context) {
    Screen screen{read_ui(arguments), context};
    for (;;) {
        const auto other = arguments.text("game");
        catalog::Loaded game =
            other ? context.catalog.load(*other)
                  : session::load_recorded_game(context, recorded.recording().header);
        session::Replay replay{std::move(game.runner), recorded};
        if (!show_replay(replay, screen.interface())) {
            return Exit::done;
        }
        ui::Ending ending{.lines = {closing_line(replay.run())}};
        if (const std::string difference =
                session::describe_difference(recorded, replay.run().step().score);
            !difference.empty()) {
            ending.lines.push_back(as_sentence(difference));
        }
        if (screen.conclude(std::move(ending)) == ui::EndChoice::done) {
            return Exit::done;
        }
    }
}

Exit run_replay(const Arguments& arguments, Context& context) {
    const std::string& word = arguments.operands[0];
    try {
        recording::Recording recording = recording::parse_recording(read_recording(word, context));
        session::prepare_for_replay(recording.header, context);
        const recording::History recorded{std::move(recording)};
        return show_recording(recorded, arguments, context);
    } catch (const recording::BadRecording& bad) {
        const auto id = gamehost::parse_number(word);
        throw Error{"{} cannot be replayed: {}.", id ? fmt::format("Score {}", *id) : word,
                    bad.what()};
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
