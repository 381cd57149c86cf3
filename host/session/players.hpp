// Renaming and removing a player, wherever the data folder has the name.
#pragma once

#include "scores/players.hpp"
#include "session/verifier.hpp"

#include <optional>
#include <string>
#include <vector>

namespace host::session {

/// One of this user's saves or their server's, or a recording among their logs.
struct RecordingWithName {
    Path path{};
    std::string run_id{};
    /// Whose run it is. Another's may have the name too, as the login name or an earlier answer.
    std::string player{};
};

struct Player {
    std::string name{};
    scores::NameInScores stored{};
    /// How many recordings of other players' scores have the name.
    std::int64_t mentions = 0;
    std::vector<RecordingWithName> files{};
};

/// Changes nothing. Throws Error if the name is nowhere.
Player find_player(const Session& session, const std::string& name);

/// Its text is not yet safe to print.
struct PlayerChanged {
    /// The scores that the change keeps from verifying, or that could not be checked.
    std::vector<Remark> unverified{};
    /// Why each file that still has the name could not be changed.
    std::vector<Error> problems{};
    /// Other users' saves and logs are private to them, and have not been looked at.
    bool has_other_users = false;
};

/// Gives the player `new_name` or, without one, removes them. Whatever a kill or a problem leaves
/// undone, the same change finishes.
PlayerChanged change_player(Session& session, const Player& player,
                            const std::optional<std::string>& new_name);

}  // namespace host::session
