// Renaming and removing a player, in the database and in every scores.txt of the data folder.
#pragma once

#include "core/folders.hpp"
#include "scores/text_update.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace host::scores {

/// Where a name stands. Names are compared exactly.
struct NameInScores {
    /// How many scores it has in each game.
    std::map<std::string, std::int64_t> scores{};
    std::int64_t attempts = 0;
    std::int64_t text_lines = 0;
    /// Whether a browser has claimed it, and how many of the server's runs it has a seat in.
    bool is_claimed = false;
    std::int64_t seats = 0;
    /// The scores whose recordings may hold it, whoever they belong to.
    std::vector<std::int64_t> recordings{};
};

/// Changes nothing.
NameInScores find_in_scores(const DataFolder& data, const std::string& name);

/// Every name that has a score.
std::vector<std::string> player_names(const DataFolder& data);

struct PlayerChange {
    std::string name{};
    /// Without one, the player is removed.
    std::optional<std::string> new_name{};
    /// For a removal: the player's runs that the database may not know of, such as their saves.
    std::vector<std::string> other_runs{};
    /// Gives a recording that stays, with `replacement` wherever it had the name.
    std::function<std::string(const std::string& recording, const std::string& replacement)>
        edit_recording{};
};

/// Makes the change in one transaction, and returns the text files that could not follow. When a
/// player is removed, another's recording that has the name gets its own player's in that place.
std::vector<TextUpdate> change_player(const DataFolder& data, const PlayerChange& change);

}  // namespace host::scores
