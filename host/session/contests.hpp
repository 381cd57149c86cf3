// Making, listing and removing contests.
#pragma once

#include "recording/recording.hpp"
#include "scores/contests/rules.hpp"
#include "session/session.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::session {

/// A contest's name as it was typed, in lower case. Throws UsageError unless it is spelled like an
/// id.
std::string contest_name(std::string_view typed);

struct ContestPlan {
    std::string name{};
    /// An id, or the path of a library.
    std::string game{};
    /// The options, as KEY=VALUE.
    std::vector<std::string> assignments{};
    std::optional<std::int64_t> max_attempts{};
    std::optional<std::string> deadline{};
    bool is_secret = false;
};

struct ListedContest {
    scores::Rules rules{};
    bool is_secret = false;
    /// It has a deadline that has not passed.
    bool is_open = false;
};

/// Gives a name its rules, once the game has shown that it takes the options. Throws UsageError,
/// runner::BadSetup, runner::Fault, and as scores::add_rules() does.
ListedContest make_contest(Session& session, const ContestPlan& plan);

/// The contests that have rules, in the order of their names.
std::vector<ListedContest> list_contests(const Session& session);

/// Removes a name's rules. Throws Error if it has none.
void remove_contest(const Session& session, const std::string& name);

/// Whether a run of `game` in `contest` could still help another player: the contest has a deadline
/// that has not passed, or is a daily game whose day has not, or has a secret seed and has not
/// closed. Such a run is for its player's eyes alone. False for an empty name.
bool is_contest_open(const scores::Contests& contests, const std::string& contest,
                     const std::string& game);

/// Makes a recording ready to be watched. A replay would show what a secret seed holds in store, so
/// this throws recording::BadRecording until such a contest has closed or lost its rules.
void prepare_for_replay(recording::Header& header, const Session& session);

}  // namespace host::session
