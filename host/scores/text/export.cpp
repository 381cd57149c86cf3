#include "scores/text/export.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "scores/database/schema.hpp"
#include "scores/text/text_file.hpp"

#include <system_error>

namespace host::scores {
namespace {

/// Throws if writing `file` would destroy what the database cannot give back.
void check_replaceable(const TextFile& file, const std::vector<Entry>& stored) {
    const std::string name = safe_line(to_text(file.path));
    const std::string target = to_text(resolved(file.path)) + "-";
    if (target.starts_with(to_text(resolved(file.data.database())) + "-")) {
        throw Error{{AdviceKind::choose_output}, "{} belongs to the score database.", name};
    }
    try {
        if (!lacking(file.read(), stored).empty()) {
            throw Error{{AdviceKind::import_or_remove},
                        "{} was not replaced, since it has scores that the database does not have "
                        "for {}.",
                        name,
                        safe_line(file.game.id)};
        }
    } catch (const NotUnderstood& error) {
        throw Error{{AdviceKind::move_or_choose_output},
                    "{} was not replaced, since it is not a score file of {}: {}.",
                    name,
                    safe_line(file.game.id),
                    error.what()};
    }
}

}  // namespace

std::string export_text(const DataFolder& data, const About& game) {
    return format_scores(in_layout(stored_entries(open_for_reading(data), game), game), game);
}

std::size_t export_to_file(const DataFolder& data, const About& game, const Path& path) try {
    const Database database = open_for_reading(data);
    const TextFile file{database, data, game, path};
    // No score may be stored, and appended to the old file, between the reading and the writing.
    std::optional<Transaction> transaction;
    if (resolved(path) == resolved(data.scores_file(game.id)) || !file.pending().empty()) {
        transaction.emplace(database, Transaction::Kind::write);
        database.run("DELETE FROM appends WHERE file = ?", file.key);
        if (const auto pending = file.pending(); !pending.empty()) {
            file.settle(pending.rbegin()->first);
        }
    }
    const std::vector<Entry> stored = stored_entries(database, game);
    check_replaceable(file, stored);

    const std::span<const Entry> shown = in_layout(stored, game);
    platform::make_folders(path.parent_path());
    platform::replace_file(path, format_scores(shown, game));
    if (transaction) {
        transaction->commit();
    }
    return shown.size();
} catch (const std::system_error& error) {
    throw Error{
        "The scores were not exported: {}. Check the path, its permissions and the disk's free "
        "space.",
        safe_line(error.what())};
}

}  // namespace host::scores
