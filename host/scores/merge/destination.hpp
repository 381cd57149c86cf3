// The data folder that a merge adds to.
#pragma once

#include "scores/contests/attempts.hpp"
#include "scores/tables/store.hpp"
#include "scores/text_update.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace host::scores {

/// A run that has been verified. Its ids in the source play no part.
struct VerifiedRun {
    Stored stored{};
    const About* game = nullptr;
    std::optional<Attempt> attempt{};
};

/// What became of a verified run.
struct Arrival {
    enum class Kind { added, stored_already, removed, past_limit };

    Kind kind = Kind::added;
    /// For a run that is past its contest's limit of attempts: why, as a clause.
    std::string refusal{};
};

/// Each call is one transaction, so a merge that is killed leaves only whole scores. A run is known
/// by its id alone, which no rename changes. Failures throw Error.
class Destination {
public:
    explicit Destination(const DataFolder& data);

    /// Whether the run went with a player who was removed.
    [[nodiscard]] bool is_removed(const std::string& run_id) const;

    /// The id of the run's score, if it has one here.
    [[nodiscard]] std::optional<std::int64_t> score_of(const std::string& run_id) const;

    /// The name that a run with no score here is counted under, if it is counted as an attempt.
    [[nodiscard]] std::optional<std::string> player_of_attempt(const std::string& run_id) const;

    /// Counts those of one source's attempts that are new. What is known here of a run stays as it
    /// is, and a player who has a score here in the same contest is given the name of that score.
    void add_attempts(std::span<const Attempt> attempts) const;

    /// Stores the runs that are new, and leaves their lines pending. Has an answer for each.
    [[nodiscard]] std::vector<Arrival> add(std::span<const VerifiedRun> runs) const;

    /// Deletes the scores `withdrawn`, and brings every scores.txt up to date, also with the lines
    /// that a killed merge left pending. Returns the files that it could not.
    [[nodiscard]] std::vector<TextUpdate> finish(std::span<const Row> withdrawn) const;

private:
    /// Notes a run's attempt as its recording has it, whatever a source claimed under its id.
    void correct_attempt(const VerifiedRun& run) const;

    DataFolder data_;
    Database database_;
};

}  // namespace host::scores
