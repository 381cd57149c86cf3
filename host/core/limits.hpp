// The limits that more than one part of the host applies. docs/limits.md lists every limit.
#pragma once

#include <gamehost/bridge/contract.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace host::limits {

/// `usual`, or the seconds in GAMEHOST_TIME_LIMIT if that is less. The next two are shortened so.
std::chrono::milliseconds shortened(std::chrono::milliseconds usual);
std::chrono::seconds call_time();
std::chrono::seconds slow_ticks_in_a_row();

inline constexpr std::uint64_t game_memory_bytes = std::uint64_t{1} << 30U;
inline constexpr std::size_t option_file_bytes = gamehost::bridge::max_file_bytes;
inline constexpr std::size_t command_bytes = std::size_t{128} << 10U;
inline constexpr std::uint64_t ticks_in_a_row = gamehost::bridge::max_ticks_in_a_row;
inline constexpr std::chrono::milliseconds slow_tick{10};

inline constexpr std::uint32_t simulated_commands = 10'000;
inline constexpr std::uint64_t simulated_games = 1'000'000'000;
inline constexpr std::uint64_t jobs = 128;
inline constexpr std::chrono::seconds check_time{20};

/// A search stops this far short of the limit on a game's memory, so the game is never blamed.
inline constexpr std::uint64_t solve_memory_bytes = game_memory_bytes - (std::uint64_t{64} << 20U);
inline constexpr std::uint64_t hint_memory_bytes = std::uint64_t{64} << 20U;
/// The host may notice a tenth of a second late that this has passed.
inline constexpr std::chrono::milliseconds hint_time{850};
inline constexpr std::uint64_t solved_states = 1'000'000'000;
inline constexpr std::uint64_t opening_bytes = std::uint64_t{1} << 20U;
inline constexpr std::uint32_t one_seat_depth = 100'000;
inline constexpr std::uint32_t two_seat_depth = 1'000;

inline constexpr std::size_t replies_in_a_row = 1'000;
/// A runner that uses more than this makes no further copy for undo.
inline constexpr std::uint64_t undo_memory_bytes = game_memory_bytes / 4;

inline constexpr std::uint64_t recording_bytes = std::uint64_t{64} << 20U;
inline constexpr std::uint64_t recording_ticks = 20'000'000;
inline constexpr std::uint64_t moves_played_again = 100'000'000;

}  // namespace host::limits
