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
    /// One of `separators`, or the "-" or "|" of "Ann - 12". A tab outranks punctuation, and
    /// punctuation outranks spaces.
    char separator = '\t';
    /// Quotes or a tab leave no doubt where the name begins and ends.
    bool is_delimited = false;
    /// Why the line is no score, such as `"ten" is not a whole number`. Empty if it is one.
    std::optional<std::string> objection{};
};

/// The score is the last field, so that a name may hold anything but a tab.
ScoreLine read_score_line(std::string_view line);

/// Whether the score of "Ann 1,234" could as well be the number in the thousands.
bool may_have_thousands(const ScoreLine& line);

/// Whether the name of a line to import may be several columns, as in "1 Ann 12" and "Ann,7b,12".
bool may_have_columns(const ScoreLine& line, bool is_header_wide);

/// Whether a heading names more columns than a name and a score.
bool is_wide_header(std::string_view line);

/// Whether a line is only a rule, such as "-----".
bool is_rule(std::string_view line);

/// Whether a line is a rule or the names of columns.
bool is_header(std::string_view line);

/// Whether a file's first line is a title. `next` is the line after it, and `is_set_apart` says
/// that the rows below it all have one separator, which is not a space.
bool is_title(std::string_view line, std::string_view next, bool is_set_apart);

}  // namespace host::scores
