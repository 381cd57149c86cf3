// A score, cut down to what a scores.txt holds of it.
#pragma once

#include "core/model.hpp"

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace host::scores {

struct Entry {
    std::int64_t score = 0;
    /// In the log layout only.
    std::string player{};
    /// In the best layout only: a value for each of the game's best_details.
    std::vector<std::int64_t> details{};

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that <=> is compared with.
    std::strong_ordering operator<=>(const Entry&) const = default;
};

/// A missing detail is 0. A name that could not be read back, which takes an edit of the database,
/// is shortened and has "?" for what a name may not hold.
Entry make_entry(const About& game, std::string_view player, std::int64_t score,
                 const std::vector<Detail>& details);

/// Whether `score` is strictly better than `other`.
bool beats(const About& game, std::int64_t score, std::int64_t other);

/// Those of `wanted`, in their order, that `held` lacks. Repeats count: where three equal entries
/// are wanted and one is held, two are lacking.
std::vector<Entry> lacking(std::span<const Entry> wanted, std::span<const Entry> held);

}  // namespace host::scores
