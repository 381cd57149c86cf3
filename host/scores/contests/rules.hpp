// The rules and secret seeds that a data folder has added to the names of contests.
#pragma once

#include "core/folders.hpp"
#include "core/model.hpp"
#include "scores/database/connection.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace host::scores {

struct Rules {
    std::string contest{};
    std::string game{};
    Settings options{};
    Files files{};
    /// For each player.
    std::optional<std::int64_t> max_attempts{};
    /// The last second in which a run may end.
    std::optional<std::string> deadline{};

    [[nodiscard]] bool is_closed_at(std::string_view time) const {
        return deadline && time > *deadline;
    }

    /// A contest with no deadline is neither open nor closed.
    [[nodiscard]] bool is_open_at(std::string_view time) const {
        return deadline && time <= *deadline;
    }

    bool operator==(const Rules&) const = default;
};

/// A copy of what a database says of contests, which any thread may read.
class Contests {
public:
    explicit Contests(const Database& database);
    explicit Contests(const DataFolder& data);

    /// In the order of their names.
    [[nodiscard]] const std::vector<Rules>& all() const { return rules_; }

    /// The rules that hold when `game` is played in `contest`, or null. They may be for another
    /// game, which then is the only one that the contest takes. A daily game is open to all.
    [[nodiscard]] const Rules* rules(std::string_view contest, std::string_view game) const;

    [[nodiscard]] std::optional<std::uint64_t> secret_seed(const std::string& contest,
                                                           const std::string& game) const;

private:
    std::vector<Rules> rules_;
    std::map<std::pair<std::string, std::string>, std::uint64_t> secret_seeds_;
};

/// False for a database that release 1.0.0 made, and that cannot be migrated just now.
bool has_contest_tables(const Database& database);

/// Gives a name its rules. A name keeps one seed for good, so a `secret_seed` is refused if there
/// have been attempts with no secret, and is passed over if the name has one already. Throws Error
/// for that, and if the name has rules.
void add_rules(const DataFolder& data, const Rules& rules,
               std::optional<std::uint64_t> secret_seed);

/// Removes a name's rules. Its scores and attempts stay, and so does a secret seed that was played.
void remove_rules(const DataFolder& data, const std::string& contest);

}  // namespace host::scores
