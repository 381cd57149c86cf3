#include "scores/text/text_file.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "scores/database/rows.hpp"

#include <algorithm>
#include <system_error>

namespace host::scores {
namespace {

/// A lock on a file that may not exist yet, and that Windows could not replace while it is open:
/// a second file beside it, which is there only for as long as the lock is held.
class LockBeside {
public:
    LockBeside(const Path& file, const Patience& patience)
        : lock_{open_locked(resolved(file) += ".gamehost-lock", patience)} {}
    LockBeside(const LockBeside&) = delete;
    LockBeside& operator=(const LockBeside&) = delete;
    LockBeside(LockBeside&&) = delete;
    LockBeside& operator=(LockBeside&&) = delete;

    ~LockBeside() {
        std::error_code harmless;
        std::filesystem::remove(lock_.path(), harmless);
    }

private:
    platform::File lock_;
};

/// Reads a row that begins with a player, a score and details.
Entry read_entry(const Statement& row, const About& game) {
    const bool has_details = game.score_layout == ScoreLayout::best;
    return make_entry(game, row.text(0), row.number(1),
                      has_details ? details_from_json(row.text(2)) : std::vector<Detail>{});
}

}  // namespace

std::string TextFile::make_key() const {
    const Path own = data.scores_file(game.id);
    const std::string relative = fmt::format("scores/{}/scores.txt", game.id);
    try {
        const Path target = resolved(path);
        return target.generic_u8string().ends_with(to_path("/" + relative).u8string()) &&
                       target == resolved(own)
                   ? relative
                   : to_text(target);
    } catch (const std::system_error&) {
        return path == own ? relative : to_text(path);
    }
}

void TextFile::add_pending(std::int64_t first_id) const {
    database.run("INSERT INTO unlogged SELECT id, ? FROM scores WHERE id >= ?", key, first_id);
}

std::map<std::int64_t, Entry> TextFile::pending() const {
    // CROSS JOIN and the + make SQLite start from the small table.
    Statement rows{database, R"(
        SELECT player, score, details, id FROM unlogged CROSS JOIN scores ON id = score_id
        WHERE file = ? AND +game = ?)"};
    std::map<std::int64_t, Entry> entries;
    for (rows.with(key, game.id); rows.step();) {
        entries[rows.number(3)] = read_entry(rows, game);
    }
    return entries;
}

void TextFile::settle(std::int64_t last_id) const {
    database.run(R"(
        DELETE FROM unlogged WHERE file = ?1 AND score_id <= ?2
        AND (SELECT game FROM scores WHERE id = score_id) = (SELECT game FROM scores WHERE id = ?2))",
                 key, last_id);
}

std::vector<Entry> TextFile::read() const {
    if (std::error_code unknown; !std::filesystem::exists(path, unknown) && !unknown) {
        return {};
    }
    const platform::File opened{path, platform::File::Mode::read};
    const std::uint64_t size = opened.size();
    if (size > max_text_bytes) {
        throw NotUnderstood{"it is larger than the limit of {} MiB", max_text_bytes >> 20U};
    }
    return parse_scores(opened.read(0, size), game);
}

bool TextFile::offer(const Entry& entry) const {
    const auto is_beaten = [&] {
        const std::vector<Entry> held = read();
        return held.empty() || beats(game, entry, held.front());
    };
    // The file only ever gets better, so a score that loses needs no lock and no right to write.
    if (!is_beaten()) {
        return false;
    }
    const LockBeside lock{path, database.patience()};
    if (!is_beaten()) {
        return false;
    }
    platform::replace_file(path, format_scores({&entry, 1}, game));
    return true;
}

std::optional<std::int64_t> TextFile::offer_pending() const {
    // The file is its own record of what was done, so offering a score again after a kill is safe.
    const std::map<std::int64_t, Entry> entries = pending();
    if (entries.empty()) {
        return std::nullopt;
    }
    const auto& [id, best] = *std::ranges::min_element(
        entries,
        [&](const auto& one, const auto& other) { return beats(game, one.second, other.second); });
    const bool is_taken = offer(best);
    settle(entries.rbegin()->first);
    return is_taken ? std::optional{id} : std::nullopt;
}

TextUpdate TextFile::try_update(const std::function<bool()>& change) const {
    using enum TextUpdate::State;
    const std::string name = safe_line(to_text(path));
    try {
        return {path, change() ? updated : holds_better};
    } catch (const NotUnderstood& error) {
        return {path,
                not_understood,
                fmt::format("{} is not understood, and was left as it is: {}. It should have {}.",
                            name, error.what(), describe_layout(game)),
                {AdviceKind::mend_or_export, game.id}};
    } catch (const std::system_error& error) {
        return {path, not_written,
                fmt::format("{} was not updated: {}. Check the permissions of it and its folder, "
                            "and the disk's free space.",
                            name, error.code().message())};
    } catch (const Error& error) {
        return {path, not_written, fmt::format("{} was not updated. {}", name, error.what()),
                error.advice};
    }
}

std::vector<Entry> stored_entries(const Database& database, const About& game) {
    // The + keeps SQLite off the index, which would cost a sort and a search for each row.
    Statement rows{database,
                   "SELECT player, score, details FROM scores WHERE +game = ? ORDER BY id"};
    std::vector<Entry> entries;
    for (rows.with(game.id); rows.step();) {
        entries.push_back(read_entry(rows, game));
    }
    return entries;
}

Path resolved(const Path& path) {
    return std::filesystem::weakly_canonical(follow_links(std::filesystem::absolute(path)));
}

platform::File open_locked(const Path& file, const Patience& patience) {
    platform::make_folders(file.parent_path());
    LockWait wait{patience};
    // Whoever held the lock may have removed or replaced the file, before or after it was opened.
    constexpr int most_vanishings = 1000;
    for (int vanishings = 0;;) {
        try {
            platform::File opened{file, platform::File::Mode::update_or_create};
            if (opened.lock() && opened.is_still_at_path()) {
                return opened;
            }
            if (!wait.pause()) {
                throw Error{
                    "It is locked by another program. Close that program, or let it finish."};
            }
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::no_such_file_or_directory ||
                ++vanishings == most_vanishings) {
                throw;
            }
        }
    }
}

}  // namespace host::scores
