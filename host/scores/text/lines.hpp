// The lines of a score file, as people write them.
#pragma once

#include "scores/text/format.hpp"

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
    /// Whether a space stands right before the score.
    bool is_spaced = false;
    /// Why the line is no score, such as `"ten" is not a whole number`. Empty if it is one.
    std::optional<std::string> refusal{};
};

/// The score is the last field, so that a name may hold anything but a tab.
ScoreLine read_score_line(std::string_view line);

/// A file's bytes as UTF-8. They are in `encoding` unless a byte-order mark says otherwise. Throws
/// NotUnderstood if they are not text.
std::string decode_scores(std::string_view bytes, const std::string& encoding = "UTF-8");

/// A field without the quotes that a spreadsheet puts around it and doubles inside it.
std::string unquoted(std::string_view field);

/// Walks over the lines that are not blank, and trims them, at their ends of `padding` too.
class Lines {
public:
    explicit Lines(std::string_view text, std::string_view padding = " \t")
        : rest_{text}, padding_{padding} {
        advance();
    }

    [[nodiscard]] bool at_end() const { return line_.empty(); }
    [[nodiscard]] std::string_view line() const { return line_; }
    [[nodiscard]] std::string_view whole_line() const { return whole_; }
    [[nodiscard]] std::size_t number() const { return number_; }
    void advance();

    /// This line as a name and a score. Throws NotUnderstood if it is not that.
    [[nodiscard]] ScoreLine score() const;

    [[nodiscard]] NotUnderstood refusal(std::string_view cause, Advice advice = {}) const {
        return NotUnderstood{std::move(advice), "in line {}, {}", number_, cause};
    }

private:
    std::string_view rest_;
    std::string_view padding_;
    std::string_view whole_;
    std::string_view line_;
    std::size_t number_ = 0;
};

/// The values of the best layout, as one entry or none. Any of `marks` parts two values in a line.
std::vector<Entry> read_best(Lines& lines, const About& game, std::string_view marks = "");

inline bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

inline bool consists_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

/// What follows the last of `marks`, or all of `text` if it has none.
inline std::string_view after_last(std::string_view text, std::string_view marks) {
    return text.substr(text.find_last_of(marks) + 1);
}

}  // namespace host::scores
