// The server's limits. docs/limits.md lists them. A whole class may come from one address, so only
// wrong codes are counted by address.
#pragma once

#include "core/limits.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace host::limits {

inline constexpr std::size_t request_head_bytes = std::size_t{8} << 10U;
inline constexpr std::size_t request_body_bytes = std::size_t{1} << 20U;
/// A page's message has a command, and the JSON around it.
inline constexpr std::size_t message_bytes = 2 * command_bytes;
/// A client that reads slowly is dropped once more than both of these wait for it. The bytes alone
/// would not do, since one frame may have more.
inline constexpr std::size_t unsent_bytes = std::size_t{4} << 20U;
inline constexpr std::size_t unsent_messages = 8;

inline constexpr int messages_a_second = 200;
inline constexpr int wrong_codes_at_once = 60;
inline constexpr int wrong_codes_a_second = 1;
/// All the clients of a proxy together are allowed as many wrong codes as this many addresses.
inline constexpr int guessers_behind_proxy = 10;

inline constexpr std::size_t connections = 2'000;
/// A request may wait for a locked database, and a whole class may start a game that hangs.
inline constexpr std::size_t requests_at_once = 64;
inline constexpr std::size_t served_runs = 400;
inline constexpr std::size_t served_runs_of_player = 32;
inline constexpr std::size_t unfinished_runs_of_player = 100;
inline constexpr std::size_t watchers = 100;

/// For each variant.
inline constexpr std::int64_t leaderboard_rows = 1'000;

// An answer has at least one step of a replay, and takes no more once it has reached one of these.
inline constexpr std::size_t replay_steps = 200;
inline constexpr std::size_t replay_bytes = std::size_t{2} << 20U;
inline constexpr std::chrono::seconds replay_steps_time{2};
/// For a game to reach the first of those steps, and to give them all.
inline constexpr std::chrono::seconds replay_time{30};

/// For sending a request, and for reading a response.
inline std::chrono::milliseconds client_time() {
    return shortened(std::chrono::seconds{30});
}

/// A run is suspended after this long with no move, or with nobody in its seats.
inline std::chrono::milliseconds idle_time() {
    return shortened(std::chrono::minutes{15});
}
inline std::chrono::milliseconds away_time() {
    return shortened(std::chrono::seconds{30});
}

/// A real-time game is paused once its player's page has sent nothing for this long.
inline constexpr std::chrono::seconds silent_time{5};

inline constexpr std::chrono::seconds time_between_claim_checks{1};

}  // namespace host::limits
