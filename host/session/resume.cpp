#include "session/resume.hpp"

#include "recording/saves.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <utility>

namespace host::session {
namespace {

catalog::Loaded load_saved_game(Session& session, const recording::Header& header) {
    const std::optional<Path>& library = header.local.library;
    return library && platform::stamp_of(*library) ? session.catalog.load(to_text(*library))
                                                   : load_recorded_game(session, header);
}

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

std::optional<LiveRun> resume_save(Session& session, const Path& save) {
    try {
        auto claimed = recording::claim_save(save);
        if (!claimed) {
            return std::nullopt;
        }
        catalog::Loaded game = load_saved_game(session, claimed->recording.header);
        Run run{std::move(game.runner), std::move(claimed->recording)};
        recording::RecordingFile file{std::move(claimed->file), run.recording(),
                                      recording::Purpose::save};
        return LiveRun{session.data, game.library, std::move(run), std::move(file)};
    } catch (const recording::BadRecording& bad) {
        throw Error{"The save {} cannot be used: {}. It is kept; remove it to give that run up.",
                    to_text(save), bad.what()};
    }
}

LiveRun resume_latest(Session& session, const std::optional<std::string>& game) {
    std::vector<recording::SaveFile> saves = recording::list_saves(session.data.saves());
    const std::string id = game ? id_among(saves, *game, session) : "";
    std::erase_if(saves, [&](const recording::SaveFile& save) {
        return save.has_ended || (game && save.game != id);
    });
    for (const recording::SaveFile& save : saves) {
        if (auto saved = resume_save(session, save.path)) {
            return *std::move(saved);
        }
    }
    if (!saves.empty()) {
        throw Error{
            "Your unfinished run of {} is being played by another gamehost. Leave that first.",
            saves.front().game};
    }
    throw NothingToResume{id};
}

}  // namespace host::session
