#include "cli/session/saved_runs.hpp"

#include "play/saves.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <utility>

namespace host::cli {
namespace {

catalog::Loaded load_saved_game(Context& context, const play::Header& header) {
    const std::optional<Path>& library = header.local.library;
    return library && platform::stamp_of(*library) ? context.catalog.load(to_text(*library))
                                                   : load_recorded_game(context, header);
}

/// A game that has been removed can still be named, and its save then says what is wrong.
std::string id_among(const std::vector<play::SaveFile>& saves, const std::string& game,
                     Context& context) {
    const std::string id = gamehost::lowercase(game);
    const bool is_saved = std::ranges::find(saves, id, &play::SaveFile::game) != saves.end();
    return is_saved ? id : context.catalog.find(game).about.id;
}

}  // namespace

catalog::Loaded load_recorded_game(Context& context, const play::Header& header) {
    try {
        return context.catalog.load(header.game);
    } catch (const UsageError&) {
        throw play::Unplayable{
            "it needs the game {} with rules version {}, and no version of that game is installed",
            header.game, header.rules_version};
    }
}

std::optional<SavedRun> take_up(Context& context, const Path& save) {
    try {
        auto claimed = play::claim_save(save);
        if (!claimed) {
            return std::nullopt;
        }
        catalog::Loaded game = load_saved_game(context, claimed->recording.header);
        play::Run run{std::move(game.runner), std::move(claimed->recording)};
        play::Journal journal{std::move(claimed->file), run.recording(), play::Purpose::save};
        return SavedRun{game.library, std::move(run), std::move(journal)};
    } catch (const play::BadRecording& bad) {
        throw Error{"The save {} cannot be used: {}. It is kept; remove it to give that run up.",
                    to_text(save), bad.what()};
    }
}

SavedRun take_up_latest(Context& context, const std::optional<std::string>& game) {
    std::vector<play::SaveFile> saves = play::list_saves(context.data.saves());
    const std::string id = game ? id_among(saves, *game, context) : "";
    std::erase_if(saves, [&](const play::SaveFile& save) {
        return save.has_ended || (game && save.game != id);
    });
    for (const play::SaveFile& save : saves) {
        if (auto saved = take_up(context, save.path)) {
            return *std::move(saved);
        }
    }
    if (!saves.empty()) {
        throw Error{
            "Your unfinished run of {} is being played by another gamehost. Leave that first.",
            saves.front().game};
    }
    throw Error{"There is no unfinished run{} to resume. Start one with: {}",
                game ? " of " + id : "", context.suggest("play " + (game ? id : "GAME"))};
}

}  // namespace host::cli
