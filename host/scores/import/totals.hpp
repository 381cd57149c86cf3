// Tells a spreadsheet's last rows, of totals or averages, from players' scores.
#pragma once

#include "core/unicode.hpp"
#include "scores/row.hpp"
#include "scores/text/lines.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace host::scores {

class Totals {
public:
    /// Takes the file's next row, which was read from `line`.
    void add(const Row& row, const Lines& line) {
        if (const std::string_view kind = kind_of_total(row); kind.empty()) {
            ++count_;
            sum_ += static_cast<std::uint64_t>(row.score);
            least_ = std::min(least_, row.score);
            most_ = std::max(most_, row.score);
            refusal_.reset();
        } else if (!refusal_) {
            refusal_ =
                line.refusal(fmt::format("{} is the {} of the scores above it, so remove that line",
                                         in_quotes(line.line()), kind));
        }
    }

    /// Throws NotUnderstood if the file ended with one or more rows that sum up the others.
    void refuse_at_end() const {
        if (refusal_) {
            throw NotUnderstood{*refusal_};
        }
    }

private:
    /// "sum" or "average", if both the name and the score fit that, and otherwise empty. An average
    /// may be rounded or weighted, so any value within the scores' range fits.
    [[nodiscard]] std::string_view kind_of_total(const Row& row) const {
        if (count_ < 2) {
            return "";
        }
        const std::string word = gamehost::lowercase(row.player);
        if (word.ends_with("total") || word == "sum") {
            return static_cast<std::uint64_t>(row.score) == sum_ ? "sum" : "";
        }
        const bool is_average =
            word.ends_with("average") || word == "avg" || word == "mean" || word == "median";
        return is_average && row.score >= least_ && row.score <= most_ ? "average" : "";
    }

    // What the scores so far come to, without the rows that look like totals.
    std::uint64_t count_ = 0;
    std::uint64_t sum_ = 0;  // Unsigned, so that it may wrap.
    std::int64_t least_ = std::numeric_limits<std::int64_t>::max();
    std::int64_t most_ = std::numeric_limits<std::int64_t>::min();
    /// Set while every row since the latest score has looked like a total.
    std::optional<NotUnderstood> refusal_;
};

}  // namespace host::scores
