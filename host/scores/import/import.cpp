#include "scores/import/import.hpp"

#include "core/advice.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/text/lines.hpp"
#include "scores/text/text_file.hpp"

#include <system_error>
#include <unordered_map>

namespace host::scores {
namespace {

std::string read_bytes(const Path& file) {
    const std::string name = safe_line(to_text(file));
    try {
        return platform::read_file(file, max_text_bytes);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_too_large) {
            throw Error{"{} is larger than the limit of {} MiB. Import it in parts.", name,
                        max_text_bytes >> 20U};
        }
        throw Error{"{} cannot be read: {}. Check its path and its permissions.", name,
                    error.code().message()};
    }
}

/// Tells a score that is stored already from a new one. Two are alike if their lines in scores.txt
/// would be, and if they agree in the name and the variant wherever the import states those.
class StoredScores {
public:
    StoredScores(const Database& database, const About& game, bool by_name, bool by_variant)
        : game_{&game}, by_name_{by_name}, by_variant_{by_variant} {
        // The + keeps SQLite off the index, which would cost a search for each row.
        Statement rows{database, fmt::format("SELECT {} FROM scores WHERE +game = ?", row_columns)};
        for (rows.with(game.id); rows.step();) {
            ++unmatched_[likeness_of(read_row(rows))];
        }
    }

    /// Whether a stored score is like `row`. Each answers for one row only.
    bool match(const Row& row) {
        const auto found =
            unmatched_.empty() ? unmatched_.end() : unmatched_.find(likeness_of(row));
        return found != unmatched_.end() && found->second-- > 0;
    }

private:
    [[nodiscard]] std::string likeness_of(const Row& row) const {
        const Entry entry = make_entry(*game_, row.player, row.score, row.details);
        return fmt::format("{}{}\n{}", format_scores({&entry, 1}, *game_),
                           by_name_ ? row.player : "", by_variant_ ? row.variant : "");
    }

    const About* game_;
    bool by_name_;
    bool by_variant_;
    std::unordered_map<std::string, std::int64_t> unmatched_;
};

}  // namespace

ImportFile::ImportFile(Path file, About game, ImportOptions options)
    : file_{std::move(file)}, game_{std::move(game)}, options_{std::move(options)} {
    constexpr std::size_t most_first_rows = 5;
    const std::string name = safe_line(to_text(file_));
    try {
        text_ = decode_scores(read_bytes(file_), options_.encoding.value_or("UTF-8"));
        reading_ = for_each_row([&](const Row& row) {
            if (count_++ < most_first_rows) {
                first_rows_.push_back(row);
            }
        });
    } catch (const NotUnderstood& error) {
        // A name and a score need no explaining, and may come in many forms.
        const bool has_own_layout = !options_.pattern && game_.score_layout == ScoreLayout::best;
        const std::string layout = fmt::format(" A score file for {} has {}.", safe_line(game_.id),
                                               describe_layout(game_));
        throw Error{error.advice,
                    "Nothing was imported from {}: {}.{} Mend the file, and import it again.", name,
                    error.what(), has_own_layout ? layout : ""};
    } catch (const std::invalid_argument& unknown_encoding) {
        throw UsageError{"{} Try a name such as windows-1252.", safe_line(unknown_encoding.what())};
    }
    if (options_.player && reading_.has_names) {
        throw UsageError{
            {AdviceKind::leave_out_flag, "name"}, "{} has a name for each score.", name};
    }
    if (options_.variant && reading_.has_variants) {
        throw UsageError{
            {AdviceKind::leave_out_flag, "variant"}, "{} has a variant for each score.", name};
    }
    if (count_ > 0 && game_.score_layout == ScoreLayout::log && !reading_.has_names &&
        !options_.player) {
        throw UsageError{{AdviceKind::give_name}, "The pattern has no {{name}}."};
    }
}

Reading ImportFile::for_each_row(const std::function<void(const Row&)>& visit) const {
    const std::string player = options_.player.value_or(default_player_name());
    const std::string now = timestamp_now();
    return read_import(text_, game_, options_.pattern, [&](Row& row) {
        row.game = game_.id;
        row.imported = true;
        row.variant = options_.variant.value_or(row.variant);
        row.player = row.player.empty() ? player : row.player;
        row.outcome = row.outcome.empty() ? "unknown" : row.outcome;
        row.played_at = row.played_at.empty() ? now : row.played_at;
        visit(row);
    });
}

Imported ImportFile::store(const DataFolder& data) const {
    if (count_ == 0) {
        return {};
    }
    const Database database = open_for_writing(data, usual_patience);
    // An import that outgrew the cache would lock readers out from then on. And SQLite would write
    // each row's journal, which it keeps for the triggers' sake, to a temporary file.
    database.run_script("PRAGMA cache_size = -262144; PRAGMA temp_store = MEMORY");
    Transaction transaction{database, Transaction::Kind::write};
    const About game = remember_game(database, game_);
    const TextFile own_file{database, data, game, data.scores_file(game.id)};
    // The game's own file has a line for each score that is stored, whoever made it in any variant.
    const bool is_foreign = TextFile{database, data, game, file_}.key != own_file.key;
    StoredScores stored{database, game,
                        is_foreign && game.score_layout == ScoreLayout::best &&
                            (options_.player || reading_.has_names),
                        is_foreign && (options_.variant || reading_.has_variants)};
    RowWriter writer{database};
    std::optional<std::int64_t> first_id;
    std::vector<Entry> repeats;
    for_each_row([&](const Row& row) {
        if (stored.match(row)) {
            repeats.push_back(make_entry(game, row.player, row.score, row.details));
        } else {
            const std::int64_t id = writer.add(row);
            first_id = first_id.value_or(id);
        }
    });
    if (first_id) {
        own_file.add_pending(*first_id);
    }
    transaction.commit();

    return {.added = count_ - repeats.size(),
            .already_stored = repeats.size(),
            .text = own_file.try_update([&] {
                if (game.score_layout == ScoreLayout::log) {
                    append_to_log(own_file, repeats);
                    return true;
                }
                const bool has_taken_new = own_file.offer_pending().has_value();
                return (!repeats.empty() && own_file.offer(in_layout(repeats, game).front())) ||
                       has_taken_new;
            })};
}

}  // namespace host::scores
