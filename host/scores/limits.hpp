// The limits on score files. docs/limits.md lists them.
#pragma once

#include <chrono>
#include <cstdint>

namespace host::scores {

/// How long to wait for a lock that another process holds.
using Patience = std::chrono::milliseconds;
inline constexpr Patience usual_patience = std::chrono::seconds{10};

inline constexpr std::uint64_t max_text_bytes = std::uint64_t{64} << 20U;

}  // namespace host::scores
