#include "cli/play/replaying.hpp"

#include "cli/advice.hpp"
#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/tables/store.hpp"
#include "session/contests.hpp"
#include "session/difference.hpp"
#include "session/resume.hpp"
#include "ui/loop.hpp"
#include "ui/score_line.hpp"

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
            "There is no score with the ID {}. For a file of that name, write ./{}. To see the "
            "IDs: gamehost scores GAME",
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
    return fmt::format("End of the replay. {} for {}.", ui::describe_score(session::result_of(run)),
                       run.history().player());
}

/// Shows a replay to its end, and again from wherever the viewer steps back to.
ui::EndChoice watch_once(session::Replay& replay, const recording::History& recorded,
                         Screen& screen, bool is_from_screen) {
    for (; ui::show_replay(replay, screen.interface()); replay.step_back()) {
        ui::Ending ending{.lines = {safe_prose(closing_line(replay.run()))},
                          .has_chooser = is_from_screen};
        if (const std::string difference =
                session::describe_difference(recorded, replay.run().step().score);
            !difference.empty()) {
            ending.lines.push_back(safe_prose(as_sentence(difference)));
        }
        const ui::EndChoice choice = screen.interface().conclude(ending);
        if (choice == ui::EndChoice::done && !is_from_screen && screen.interface().is_visual()) {
            screen.say_afterwards(join(ending.lines, "\n"));
        }
        if (choice != ui::EndChoice::step_back) {
            return choice;
        }
    }
    return ui::EndChoice::done;
}

}  // namespace

void watch_recording(Context& context, Screen& screen, const Viewing& viewing) {
    try {
        recording::Recording recording =
            recording::parse_recording(read_recording(viewing.recording, context));
        session::prepare_for_replay(recording.header, context);
        const recording::History recorded{std::move(recording)};
        for (auto next = ui::EndChoice::again; next == ui::EndChoice::again;) {
            catalog::Loaded game =
                viewing.library ? context.catalog.load(*viewing.library)
                                : session::load_recorded_game(context, recorded.recording().header);
            session::Replay replay{std::move(game.runner), recorded};
            next = watch_once(replay, recorded, screen, viewing.is_from_screen);
        }
    } catch (const recording::BadRecording& bad) {
        const auto id = gamehost::parse_number(viewing.recording);
        throw Error{"{} cannot be replayed: {}.",
                    id ? fmt::format("Score {}", *id) : viewing.recording, bad.what()};
    }
}

ui::Replayer score_replayer(Context& context, Screen& screen,
                            const std::optional<std::string>& library) {
    return [&context, &screen, library](std::int64_t id) {
        try {
            watch_recording(
                context, screen,
                {.recording = std::to_string(id), .library = library, .is_from_screen = true});
        } catch (const std::runtime_error& error) {
            throw Error{"{}", explain(error)};
        }
    };
}

}  // namespace host::cli
