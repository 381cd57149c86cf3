// The limits on score files. docs/limits.md lists them.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace host::scores {

/// How long to wait for a lock that another process holds.
struct Patience {
    std::chrono::milliseconds limit = std::chrono::seconds{10};
    /// If set, this is called every few milliseconds of a wait. It returns false to give up.
    std::function<bool()> keep_waiting{};
};

inline const Patience usual_patience{};

inline constexpr std::uint64_t max_text_bytes = std::uint64_t{64} << 20U;
inline constexpr std::size_t max_pattern_bytes = 1000;
/// A stored variant may have a contest's name and a strength beside the game's 100 characters.
inline constexpr std::size_t max_label_characters = 200;
inline constexpr std::int64_t max_names_of_token = 1000;
inline constexpr std::int64_t max_claims = 100'000;

// A database to merge from.
inline constexpr std::size_t max_source_attempts = 1'000'000;
inline constexpr int max_source_definition_bytes = 20'000;
inline constexpr std::chrono::seconds max_source_schema_time{20};

}  // namespace host::scores
