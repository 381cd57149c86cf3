// The best layout. The file is its own record of what was done, so offering a score twice is safe.
#include "scores/database/rows.hpp"
#include "scores/text/format.hpp"
#include "scores/text/text_file.hpp"

#include <system_error>

namespace host::scores {
namespace {

/// A lock on a file that may not exist yet, and that Windows could not replace while it is open:
/// a second file beside it, which is there only for as long as the lock is held.
class LockBeside {
public:
    LockBeside(const Path& file, Patience patience)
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

bool beats_file(const About& game, const Path& file, const Entry& entry) {
    const std::vector<Entry> held = read_entries(game, file);
    return held.empty() || beats(game, entry.score, held.front().score);
}

}  // namespace

bool offer_best(const About& game, const Path& file, const Entry& entry, Patience patience) {
    // The file only ever gets better, so a score that loses needs no lock and no right to write.
    if (!beats_file(game, file, entry)) {
        return false;
    }
    const LockBeside lock{file, patience};
    if (!beats_file(game, file, entry)) {
        return false;
    }
    platform::replace_file(file, format_scores({&entry, 1}, game));
    return true;
}

std::optional<std::int64_t> offer_due(const Database& database, const About& game,
                                      const Path& file) {
    const std::string key = key_of(file);
    const DueScores due = due_scores(database, game, key);
    std::optional<std::int64_t> taken;
    for (const auto& [id, entry] : due) {
        if (offer_best(game, file, entry, database.patience())) {
            taken = id;
        }
    }
    if (!due.empty()) {
        settle_due(database, key, due.rbegin()->first);
    }
    return taken;
}

}  // namespace host::scores
