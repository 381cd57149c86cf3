#include "session/resume.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "session/contest_check.hpp"
#include "session/difference.hpp"
#include "session/namesake.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <utility>

namespace host::session {
namespace {

/// A game that has been removed can still be named, and its save then says what is wrong.
std::string id_among(const std::vector<recording::SaveFile>& saves, const std::string& game,
                     Session& session) {
    const std::string id = gamehost::lowercase(game);
    const bool is_saved = std::ranges::find(saves, id, &recording::SaveFile::game) != saves.end();
    return is_saved ? id : session.catalog.find(game).about.id;
}

}  // namespace

catalog::Loaded load_recorded_game(Session& session, const recording::Header& header) {
    try {
        return session.catalog.load(header.game);
    } catch (const UsageError&) {
        throw recording::Unplayable{
            "it needs the game {} with rules version {}, and no version of that game is installed",
            header.game, header.rules_version};
    }
}

catalog::Loaded load_saved_game(Session& session, const recording::Header& header) {
    const std::optional<Path>& library = header.local.library;
    return library && platform::stamp_of(*library) ? session.catalog.load(to_text(*library))
                                                   : load_recorded_game(session, header);
}

Error unusable_save(const recording::SaveFile& save, const recording::BadRecording& bad) {
    return Error{{AdviceKind::remove_save, safe_line(save.run)},
                 "The save {} cannot be used: {}.",
                 to_text(save.path),
                 bad.what()};
}

LiveRun resume_save(Session& session, const recording::SaveFile& save,
                    std::optional<catalog::Loaded> loaded) {
    std::optional<platform::File> lock = recording::lock_save(save.path);
    if (!lock) {
        throw Error{
            "Your unfinished run of {} is being played by another gamehost. Leave that first.",
            save.game};
    }
    try {
        Recording recording = recording::read_save(*lock);
        fill_in_seed(recording.header, session.data);
        catalog::Loaded game =
            loaded ? *std::move(loaded) : load_saved_game(session, recording.header);
        Run run{std::move(game.runner), std::move(recording)};
        const std::string difference = describe_difference(run.history(), run.step().score);
        recording::RecordingFile file{*std::move(lock), run.recording(), recording::Purpose::save};
        LiveRun resumed{session.data, game.library, std::move(run), std::move(file)};
        if (const auto namesake = namesake_problem(session, resumed.run().recording().header)) {
            resumed.withhold_score(*namesake);
        }
        if (!difference.empty()) {
            resumed.add_notice("The game has changed since it was saved, and " + difference + ".");
        }
        return resumed;
    } catch (const recording::BadRecording& bad) {
        throw unusable_save(save, bad);
    }
}

LiveRun resume_latest(Session& session, const std::optional<std::string>& game,
                      std::vector<Error>& passed_over) {
    const std::vector<recording::SaveFile> saves = recording::list_saves(session.data.saves());
    const std::string id = game ? id_among(saves, *game, session) : "";
    std::exception_ptr latest;
    for (const recording::SaveFile& save : saves) {
        try {
            if (!save.has_ended && (!game || save.game == id)) {
                return resume_save(session, save);
            }
        } catch (const std::runtime_error& error) {
            latest = latest ? latest : std::current_exception();
            passed_over.push_back(as_error(error));
        }
    }
    if (latest) {
        std::rethrow_exception(latest);
    }
    throw NothingToResume{id};
}

}  // namespace host::session
