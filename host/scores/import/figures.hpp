// Tells a spreadsheet's row of totals or averages from a player's score.
#pragma once

#include <gamehost/words.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace host::scores {

/// What the scores of a file come to so far.
class Figures {
public:
    void add(std::int64_t score) {
        ++count_;
        sum_ += static_cast<std::uint64_t>(score);
        least_ = std::min(least_, score);
        most_ = std::max(most_, score);
    }

    /// "sum" or "average", if both the name and the value fit that figure, and otherwise empty. An
    /// average may be rounded or weighted, so any value within the scores' range fits.
    [[nodiscard]] std::string_view figure_in(std::string_view name, std::int64_t value) const {
        if (count_ < 2) {
            return "";
        }
        const std::string word = gamehost::lowercase(name);
        if (word.ends_with("total") || word == "sum") {
            return static_cast<std::uint64_t>(value) == sum_ ? "sum" : "";
        }
        const bool is_average =
            word.ends_with("average") || word == "avg" || word == "mean" || word == "median";
        return is_average && value >= least_ && value <= most_ ? "average" : "";
    }

private:
    std::uint64_t count_ = 0;
    std::uint64_t sum_ = 0;  // Unsigned, so that it may wrap.
    std::int64_t least_ = std::numeric_limits<std::int64_t>::max();
    std::int64_t most_ = std::numeric_limits<std::int64_t>::min();
};

}  // namespace host::scores
