#include "scores/import/import.hpp"

#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "platform/file.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/import/reader.hpp"
#include "scores/text/text_file.hpp"

#include <system_error>

namespace host::scores {
namespace {

ScoreText read_foreign(const About& game, const Path& file) {
    const std::string name = safe_line(to_text(file));
    try {
        return read_import(platform::read_file(file, max_text_bytes), game);
    } catch (const NotUnderstood& error) {
        throw Error{
            "Nothing was imported from {}: {}. A score file for {} has {}. Mend the file, "
            "and import it again.",
            name, error.what(), safe_line(game.id), describe_layout(game)};
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_too_large) {
            throw Error{"{} is larger than the limit of {} MiB. Import it in parts.", name,
                        max_text_bytes >> 20U};
        }
        throw Error{"{} cannot be read: {}. Check its path and its permissions.", name,
                    error.code().message()};
    }
}

/// Returns how many it added.
std::size_t add_lacking(const Database& database, const About& game,
                        const std::vector<Entry>& entries, const ImportLabels& labels) {
    // An import that outgrows the cache would lock readers out from then on, and run slower.
    database.run("PRAGMA cache_size = -262144");
    Transaction transaction{database, Transaction::Kind::write};
    const std::vector<Entry> missing = lacking(entries, stored_entries(database, game));
    if (missing.empty()) {
        return 0;
    }
    remember_game(database, game);
    RowWriter writer{database};
    Row row{.game = game.id,
            .variant = labels.variant,
            .outcome = "unknown",
            .imported = true,
            .played_at = timestamp_now()};
    for (const Entry& entry : missing) {
        row.player = entry.player.empty() ? labels.player : entry.player;
        row.score = entry.score;
        row.details.clear();
        for (std::size_t index = 0; index < entry.details.size(); ++index) {
            row.details.push_back({game.best_details.at(index), entry.details[index]});
        }
        writer.add(row);
    }
    transaction.commit();
    return missing.size();
}

}  // namespace

Imported import_scores(const DataFolder& data, const About& game, const Path& file,
                       const ImportLabels& labels) {
    ScoreText text = read_foreign(game, file);
    if (text.entries.empty()) {
        return {.headings = std::move(text.headings)};
    }
    const Database database = open_for_writing(data, usual_patience);
    const std::size_t added = add_lacking(database, game, text.entries, labels);

    const TextFile own_file{database, game, data.scores_file(game.id)};
    const TextUpdate update = own_file.try_update([&] {
        if (game.score_layout == ScoreLayout::best) {
            return own_file.offer(text.entries.front());
        }
        append_to_log(own_file, text.entries);
        return true;
    });
    return {.added = added,
            .already_stored = text.entries.size() - added,
            .headings = std::move(text.headings),
            .text = update};
}

}  // namespace host::scores
