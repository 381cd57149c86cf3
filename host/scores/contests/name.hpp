// What follows from a contest's name alone.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace host::scores {

/// The seed of a contest that has no secret one. Every host must agree on it, and stored scores are
/// checked against it, so this rule can never change. docs/contests.md states it.
std::uint64_t seed_from_name(std::string_view contest, std::string_view game);

/// The name of today's daily game, which is the date in UTC.
std::string daily_contest();

bool is_daily(std::string_view contest);

/// The variant under which a score is stored. With no contest, it is the game's own.
std::string stored_variant(std::string_view contest, std::string_view own_variant);

/// The contest that a stored variant belongs to. Empty if there is none.
std::string_view contest_of(std::string_view variant);

}  // namespace host::scores
