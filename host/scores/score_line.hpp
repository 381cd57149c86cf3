// One line of a score list, as people write it: a name and a score, or a heading.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace host::scores {

/// What may stand between a name and a score.
inline constexpr std::string_view separators = " \t,;:";

struct ScoreLine {
    std::string name{};
    std::int64_t score = 0;
    /// One of `separators`. A tab outranks punctuation, and punctuation outranks spaces.
    char separator = '\t';
    /// Why the line is no score, such as `"ten" is not a whole number`. Empty if it is one.
    std::optional<std::string> objection{};
};

/// The score is the last field, so that a name may hold anything but a tab.
ScoreLine read_score_line(std::string_view line);

/// Whether the score of "Ann 1,234" could as well be the number in the thousands.
bool may_have_thousands(const ScoreLine& line);

/// Whether a line that no score precedes is a title, the names of columns or a rule under them.
/// `next` is the line after it, and `is_first` says that it opens the file.
bool is_heading(std::string_view line, std::string_view next, bool is_first);

}  // namespace host::scores
