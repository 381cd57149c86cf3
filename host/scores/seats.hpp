// Who has the seats of the server's unfinished runs. A run that makes a score in a contest keeps
// its seats, which tell whose its recording is.
#pragma once

#include "core/folders.hpp"
#include "scores/database/connection.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace host::scores {

struct SeatedRun {
    std::string run_id{};
    std::string game{};
    /// Empty for a run that is in no contest.
    std::string contest{};
    std::string started_at{};
    std::string first{};
    std::optional<std::string> second{};
    /// The second seat is free, for whoever is invited.
    bool awaits_friend = false;

    bool operator==(const SeatedRun&) const = default;
};

void add_run(const DataFolder& data, const SeatedRun& run);

std::optional<SeatedRun> find_run(const DataFolder& data, const std::string& run_id);

/// The runs with no score yet in which a player has either seat, latest first.
std::vector<SeatedRun> runs_of(const DataFolder& data, const std::string& player);

/// False, and nothing changes, unless the run awaits a friend.
bool take_second_seat(const DataFolder& data, const std::string& run_id, const std::string& player);

/// Does nothing to a run that has made a score in a contest.
void remove_run(const DataFolder& data, const std::string& run_id);

/// The ids of the scores whose runs still have a player in their first seat.
std::set<std::int64_t> seated_scores(const DataFolder& data, const std::string& player);

/// The id of the score that a run has made, if that is stored.
std::optional<std::int64_t> score_of_run(const DataFolder& data, const std::string& run_id);

/// Gives a player's seats to `new_name`. Without one, the runs that the player began are removed,
/// and those that the player joined await a friend again.
void change_seats(const Database& database, const std::string& name,
                  const std::optional<std::string>& new_name);

}  // namespace host::scores
