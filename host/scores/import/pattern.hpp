// A description of the lines of a file to import, such as "{name} scored {score} on {}".
#pragma once

#include "core/model.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace host::scores {

/// What a line says of a score, as keys such as "name" and "score" with their text.
using Fields = std::vector<std::pair<std::string, std::string>>;

/// {name}, {variant} and {date} are text, and {} is text to skip. {score} is a whole number, and so
/// is any other field, which is a detail. A space stands for any run of spaces and tabs.
class Pattern {
public:
    /// Throws UsageError if no line could give a score for `game`.
    Pattern(std::string_view text, const About& game);

    /// Where a line fits in several ways, each text field takes as little as it can, or as much.
    enum class Take { least, most };

    /// Empty if the line does not fit. The time grows only with the line's length.
    [[nodiscard]] std::optional<Fields> match(std::string_view line, Take take = Take::least) const;

private:
    struct Part {
        enum class Kind { literal, space, text, number } kind;
        /// A literal's text in lower case, or a field's key.
        std::string text{};
    };
    class Matcher;

    std::vector<Part> parts_;
};

/// A pattern that reads `line` as a name and a score, to suggest to a person. Empty if none does.
std::string propose_pattern(std::string_view line, const About& game);

}  // namespace host::scores
