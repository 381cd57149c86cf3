// Guessing a pattern for a line. A guess is only ever shown to a person, and never used to import.
#include "core/unicode.hpp"
#include "scores/import/headings.hpp"
#include "scores/import/pattern.hpp"
#include "scores/limits.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::scores {
namespace {

/// The length of the word that `text` begins with. A time such as 14:05 is one word, and so is a
/// number such as 1,200, unless it comes after a comma.
std::size_t word_length(std::string_view text, bool is_after_comma) {
    std::size_t end = std::min(text.find_first_of(" \t,;:|=()[]\""), text.size());
    while (end > 0 && end < text.size() && has_digit(text.substr(end - 1, 1))) {
        const std::size_t next =
            std::min(text.find_first_not_of("0123456789", end + 1), text.size());
        const bool is_thousands = text[end] == ',' && next == end + 4 && !is_after_comma;
        if (!is_thousands && !(text[end] == ':' && next > end + 1)) {
            break;
        }
        end = next;
    }
    return end;
}

bool is_whole_number(std::string_view word) {
    return has_digit(word) && consists_of(word, "+-,0123456789") &&
           word.find('-', 1) == std::string_view::npos;
}

/// Whether a word, which `rest` follows, is likely to be the same in every line.
bool is_wording(std::string_view word, std::string_view rest) {
    return is_score_word(word) || is_filler(word) ||
           (column_key(word) == "name" && rest.starts_with(':'));
}

}  // namespace

std::string propose_pattern(std::string_view line, const About& game) {
    if (line.size() > max_pattern_bytes / 4) {
        return "";
    }
    std::string pattern;
    const auto has = [&](std::string_view field) {
        return pattern.find(field) != std::string::npos;
    };
    auto detail = game.best_details.begin();
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t length = word_length(rest, pattern.ends_with(','));
        const std::string_view word = rest.substr(0, std::max<std::size_t>(length, 1));
        rest.remove_prefix(word.size());
        const bool is_number = is_whole_number(word);
        if (length == 0 || is_wording(word, rest)) {
            pattern += word == "\t" ? " " : word;
        } else if (!has("{name}") && !has_digit(word.substr(0, 1)) && !is_number) {
            pattern += "{name}";
        } else if (pattern.ends_with("{name} ") && !has_digit(word)) {
            pattern.pop_back();
        } else if (is_number && !has("{score}") && (has("{name}") || !has_digit(rest))) {
            pattern += "{score}";
        } else {
            const bool is_detail = is_number && has("{score}") && detail != game.best_details.end();
            pattern += is_detail ? "{" + *detail++ + "}" : "{}";
        }
    }
    try {
        const bool is_useful = has("{name}") && safe_line(pattern) == pattern;
        return is_useful && Pattern{pattern, game}.match(line) ? pattern : "";
    } catch (const UsageError&) {
        return "";
    }
}

}  // namespace host::scores
