// Reading the score tables.
#pragma once

#include "core/folders.hpp"
#include "core/model.hpp"
#include "scores/contests/rules.hpp"
#include "scores/database/connection.hpp"
#include "scores/row.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace host::scores {

/// Which of a game's scores to list. A filter hides rows and leaves the others' ranks as they are.
struct Query {
    std::string game{};
    /// Without one, every variant but those of the daily games of other days.
    std::optional<std::string> variant{};
    /// The most rows of each variant.
    std::int64_t top = 10;
    std::optional<std::string> player{};
    bool unassisted_only = false;
    /// A timestamp, before which no score is listed.
    std::string since{};
    /// If this is not empty, only that contest's variants.
    std::string contest{};
    /// Only each player's best of the scores that `unassisted_only` and `since` leave, ranked among
    /// those bests.
    bool is_standings = false;
};

/// A score with what is needed to replay it.
struct Stored {
    /// Its rank is not worked out, and is 0.
    Row row{};
    /// Both are empty for a score that was imported or added by hand.
    std::string run_id{};
    std::string recording{};
    /// The `details` column, if it holds more than `row` shows or is not as the host writes it.
    std::optional<std::string> odd_details{};
    /// How the database ranks the game.
    ScoreOrder score_order = ScoreOrder::high_wins;
};

/// Reads the one row, if any, of a query for row_columns and then the run's id, its recording, the
/// details again, and whether low scores win. It steps past the row, which lets go of the read
/// lock.
std::optional<Stored> read_stored(Statement& statement);

/// A data folder's scores. It creates nothing, works in a read-only folder, and holds no lock
/// between calls. A folder with no database has no scores. Anyone may have edited the rows, so
/// their text is valid UTF-8 but needs safe_line() before it is shown. Failures throw Error.
class Store {
public:
    explicit Store(const DataFolder& data);

    /// The games that the database knows, by id. Of each it holds the id, title, score order,
    /// layout and best details.
    [[nodiscard]] std::vector<About> games() const;

    /// Variant after variant, each best first.
    [[nodiscard]] std::vector<Row> top(const Query& query) const;

    /// The dates of the daily games that top() leaves out, of those that have scores.
    [[nodiscard]] std::set<std::string> other_days(const std::string& game) const;

    [[nodiscard]] Contests contests() const { return Contests{database_}; }

    /// How many runs a player has started in a contest.
    [[nodiscard]] std::int64_t attempts(const std::string& contest, const std::string& game,
                                        const std::string& player) const;

    /// Why each score that is past its contest's limit of attempts may not stand, by id.
    [[nodiscard]] std::map<std::int64_t, std::string> past_limit() const;

    [[nodiscard]] std::optional<Stored> find(std::int64_t id) const;

    [[nodiscard]] bool has_recording(std::int64_t id) const;

    /// The variants of a game in which a player has a win.
    [[nodiscard]] std::set<std::string> won_variants(const std::string& game,
                                                     const std::string& player) const;

    /// How many scores a game has or, without one, all games.
    [[nodiscard]] std::int64_t count(const std::optional<std::string>& game) const;

    /// Visits those scores by rising id. No lock is held while `visit` runs.
    void for_each(const std::optional<std::string>& game,
                  const std::function<void(const Stored&)>& visit) const;

private:
    Database database_;
};

}  // namespace host::scores
