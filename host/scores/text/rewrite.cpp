#include "scores/text/rewrite.hpp"

#include "core/identifier.hpp"
#include "scores/database/rows.hpp"

#include <system_error>

namespace host::scores {

std::vector<TextUpdate> update_text_files(const Database& database, const DataFolder& data,
                                          const std::function<void(const TextFile&)>& update) {
    std::map<std::string, bool> has_known_layout;
    std::error_code no_folder;
    for (const Path& game : std::filesystem::directory_iterator{data.root / "scores", no_folder}) {
        has_known_layout[to_text(game.filename())] = false;
    }
    for (Statement games{database, "SELECT id FROM games"}; games.step();) {
        has_known_layout[games.text(0)] = true;
    }
    std::erase_if(has_known_layout, [](const auto& game) { return !is_identifier(game.first); });

    std::vector<TextUpdate> problems;
    for (const auto& [id, is_known] : has_known_layout) {
        const About game = describe_game(database, id);
        const TextFile file{database, data, game, data.scores_file(id)};
        TextUpdate result = file.try_update([&] {
            update(file);
            return true;
        });
        // A file that was only guessed to be a log may rightly be in the other layout.
        if (result.state == TextUpdate::State::not_written ||
            (result.state == TextUpdate::State::not_understood && is_known)) {
            problems.push_back(std::move(result));
        }
    }
    return problems;
}

void write_pending(const TextFile& file) {
    if (file.game.score_layout == ScoreLayout::log) {
        append_to_log(file);
    } else {
        static_cast<void>(file.offer_pending());
    }
}

void rewrite(const TextFile& file, const std::function<void(std::vector<Entry>&)>& edit) {
    const std::vector<Entry> held = file.read();
    std::vector<Entry> edited = held;
    edit(edited);
    if (edited == held) {
        return;
    }
    // Whoever stored a pending score may be writing to the old file just now.
    if (!file.pending().empty()) {
        throw Error{"Other scores are waiting to reach it. Check its permissions, and try again."};
    }
    platform::replace_file(file.path, format_scores(edited, file.game));
    file.database.run("DELETE FROM appends WHERE file = ?", file.key);
}

void take_out(const TextFile& file, std::span<const Row> deleted) {
    std::vector<Entry> unwanted;
    for (const Row& row : deleted) {
        if (row.game == file.game.id) {
            unwanted.push_back(make_entry(file.game, row.player, row.score, row.details));
        }
    }
    if (unwanted.empty()) {
        return;
    }
    const std::vector<Entry> stored = stored_entries(file.database, file.game);
    rewrite(file, [&](std::vector<Entry>& entries) {
        // Two scores can have the same line, so a line goes only if no stored score accounts for
        // it.
        const std::vector<Entry> surplus = lacking(entries, stored);
        const std::vector<Entry> gone = lacking(surplus, lacking(surplus, unwanted));
        if (file.game.score_layout == ScoreLayout::log) {
            entries = lacking(entries, gone);
        } else if (!gone.empty()) {
            const std::span<const Entry> best = in_layout(stored, file.game);
            entries.assign(best.begin(), best.end());
        }
    });
}

}  // namespace host::scores
