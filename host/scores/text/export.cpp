#include "scores/text/export.hpp"

#include "core/unicode.hpp"
#include "platform/file.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/text/format.hpp"
#include "scores/text/text_file.hpp"

#include <algorithm>
#include <system_error>

namespace host::scores {
namespace {

/// The stored entries that the game's layout shows.
std::span<const Entry> shown_entries(const About& game, const std::vector<Entry>& stored) {
    if (game.score_layout == ScoreLayout::log || stored.empty()) {
        return stored;
    }
    const auto is_better = [&](const Entry& one, const Entry& other) {
        return beats(game, one.score, other.score);
    };
    return {std::ranges::min_element(stored, is_better), 1};
}

/// Throws if writing `file` would destroy what the database cannot give back.
void check_replaceable(const DataFolder& data, const About& game, const Path& file,
                       const std::vector<Entry>& stored) {
    const std::string name = safe_line(to_text(file));
    const Path target = resolved(file);
    const Path database = resolved(data.database());
    if (target == database || to_text(target).starts_with(to_text(database) + "-")) {
        throw Error{"{} belongs to the score database. Choose another path for --output.", name};
    }
    std::vector<Entry> held;
    try {
        held = read_entries(game, file);
    } catch (const NotUnderstood& error) {
        throw Error{
            "{} was not replaced, since it is not a score file of {}: {}. Move it away, or "
            "choose another path for --output.",
            name, safe_line(game.id), error.what()};
    }
    if (!lacking(held, stored).empty()) {
        throw Error{
            "{} was not replaced, since it has scores that the database does not have for "
            "{}. Bring them in with \"gamehost import\", or remove the file.",
            name, safe_line(game.id)};
    }
}

std::size_t write_export(const DataFolder& data, const About& game, const Path& file) {
    const std::optional<Database> database = open_existing(data);
    const bool is_own_file = resolved(file) == resolved(data.scores_file(game.id));
    // No score may be stored, and appended to the old file, between the reading and the writing.
    std::optional<Transaction> transaction;
    if (database && (is_own_file || !due_scores(*database, game, key_of(file)).empty())) {
        transaction.emplace(*database, Transaction::Kind::write);
        mark_all_logged(*database, game, file);
    }
    const std::vector<Entry> stored =
        database ? stored_entries(*database, game) : std::vector<Entry>{};
    check_replaceable(data, game, file, stored);

    const std::span<const Entry> shown = shown_entries(game, stored);
    platform::make_folders(file.parent_path());
    platform::replace_file(file, format_scores(shown, game));
    if (transaction) {
        transaction->commit();
    }
    return shown.size();
}

}  // namespace

std::string export_text(const DataFolder& data, const About& game) {
    const std::optional<Database> database = open_existing(data);
    return database ? format_scores(shown_entries(game, stored_entries(*database, game)), game)
                    : "";
}

std::size_t export_to_file(const DataFolder& data, const About& game, const Path& file) {
    try {
        return write_export(data, game, file);
    } catch (const std::system_error& error) {
        throw Error{
            "The scores were not exported: {}. Check the path, its permissions and the "
            "disk's free space.",
            safe_line(error.what())};
    }
}

}  // namespace host::scores
