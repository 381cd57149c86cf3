#include "scores/text/score_line.hpp"

#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <fmt/core.h>
#include <gamehost/words.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace host::scores {
namespace {

using gamehost::trim;

constexpr std::string_view punctuation = ",;:";
constexpr auto name_words = std::to_array<std::string_view>({"name", "names", "player", "players"});
constexpr auto score_words = std::to_array<std::string_view>({"score", "points"});
constexpr auto title_words = std::to_array<std::string_view>(
    {"scores", "highscore", "highscores", "leaderboard", "results", "class"});

bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

bool consists_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

/// What follows the last of `marks`, or all of `text` if it has none.
std::string_view after_last(std::string_view text, std::string_view marks) {
    return text.substr(text.find_last_of(marks) + 1);
}

bool is_quoted(std::string_view field) {
    return field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
}

/// A field without the quotes that a spreadsheet puts around it and doubles inside it.
std::string unquoted(std::string_view field) {
    if (!is_quoted(field)) {
        return std::string{field};
    }
    std::string text;
    for (std::size_t at = 1; at + 1 < field.size(); ++at) {
        text += field[at];
        if (field.substr(at).starts_with("\"\"")) {
            ++at;
        }
    }
    return std::string{trim(text)};
}

/// Whether what was taken for a name begins or ends with a column of numbers, as it does in
/// "1,Ann,12" and "Ann;12,5".
bool hides_a_column(std::string_view name) {
    const std::size_t first_mark = name.find_first_of(punctuation);
    return first_mark != std::string_view::npos &&
           (gamehost::parse_number(name.substr(0, first_mark)) ||
            gamehost::parse_number(after_last(name, punctuation)));
}

std::string_view without_sign(std::string_view field) {
    return field.substr(field.starts_with('-') || field.starts_with('+') ? 1 : 0);
}

std::string why_not_a_score(std::string_view line, std::string_view field, char separator) {
    if (!has_digit(field) &&
        gamehost::parse_number(line.substr(0, line.find_first_of(separators)))) {
        return fmt::format("{} begins with a number, but the score has to come last",
                           in_quotes(line));
    }
    if (!has_digit(field) && separator == ' ') {
        return fmt::format("{} does not end with a score", in_quotes(line));
    }
    return consists_of(without_sign(field), "0123456789")
               ? fmt::format("the score {} is too large", in_quotes(field))
               : fmt::format("the score {} is not a whole number", in_quotes(field));
}

bool has_any_word(std::string_view line, std::span<const std::string_view> wanted) {
    std::string words = " " + gamehost::lowercase(line) + " ";
    std::ranges::replace_if(
        words, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    return std::ranges::any_of(wanted, [&](std::string_view word) {
        return words.find(fmt::format(" {} ", word)) != std::string::npos;
    });
}

bool names_columns(std::string_view line) {
    return !has_digit(line) && (has_any_word(line, name_words) || has_any_word(line, score_words) ||
                                has_any_word(line, title_words));
}

/// "High scores 2024" and "Top 10", but not "Top Gun 12".
bool has_title_words(std::string_view line) {
    const std::string words = " " + gamehost::lowercase(line);
    const std::size_t top = words.find(" top ");
    return has_any_word(line, title_words) ||
           (top != std::string::npos && has_digit(words.substr(top + 5, 1)));
}

/// Whether a line that is no score was meant for one: it ends in a number, or in a short column.
bool is_failed_score(std::string_view line) {
    const std::string_view column = trim(after_last(line, "\t,;"));
    return consists_of(without_sign(after_last(line, separators)), "0123456789.") ||
           (column.size() < line.size() && column.find(' ') == std::string_view::npos);
}

}  // namespace

ScoreLine read_score_line(std::string_view line) {
    const std::string_view field = after_last(line, separators);
    const std::string_view before = line.substr(0, line.size() - field.size());
    std::string_view name = trim(before);
    ScoreLine read;
    if (before.find('\t', before.find_last_not_of(" \t") + 1) == std::string_view::npos) {
        const bool is_punctuated =
            !name.empty() && consists_of(name.substr(name.size() - 1), punctuation);
        read.separator = is_punctuated ? name.back() : ' ';
        if (name.ends_with(" -") || name.ends_with('|')) {
            read.separator = name.back();
        }
        name = trim(name.substr(0, name.size() - (read.separator == ' ' ? 0 : 1)));
    }
    // The host writes names after a tab as they are, quotes and all.
    const bool is_literal = read.separator == '\t' && !is_quoted(field);
    read.is_delimited = read.separator == '\t' || is_quoted(name);
    read.name = is_literal ? std::string{name} : unquoted(name);
    const std::optional<std::int64_t> score = gamehost::parse_number(unquoted(field));
    read.score = score.value_or(0);

    if (before.empty()) {
        read.objection = fmt::format("{} is not a name and a score", in_quotes(line));
    } else if (!score) {
        read.objection = why_not_a_score(line, field, read.separator);
    } else if (name.find('\t') != std::string_view::npos ||
               (!read.is_delimited && hides_a_column(name))) {
        read.objection =
            fmt::format("{} has more than a name and one whole number", in_quotes(line));
    } else if (const std::optional<std::string> objection = name_objection(read.name)) {
        read.objection =
            fmt::format("the name {} is refused, as {}", in_quotes(read.name), *objection);
    }
    return read;
}

bool may_have_thousands(const ScoreLine& line) {
    const std::string_view last_word = after_last(line.name, " ");
    return line.separator == ',' && last_word.size() < line.name.size() && last_word.size() <= 3 &&
           consists_of(last_word, "0123456789") && line.score >= 0 && line.score <= 999;
}

bool may_have_columns(const ScoreLine& line, bool is_header_wide) {
    if (line.is_delimited) {
        return false;
    }
    const std::string_view name = line.name;
    const std::size_t space = name.find(' ');
    if (space != std::string_view::npos && consists_of(name.substr(0, space), "#0123456789.)")) {
        return true;
    }
    const std::size_t mark = name.find(line.separator == '-' ? " - " : std::string{line.separator});
    // "Ann Lee 12" and "Lee, Ann, 12" are how people write names.
    return mark != std::string_view::npos &&
           (is_header_wide || (line.separator != ' ' && !name.substr(mark).starts_with(", ")));
}

bool is_wide_header(std::string_view line) {
    const std::size_t mark = line.find_first_of("\t,;:|");
    const std::vector<std::string> columns =
        split(line, mark == std::string_view::npos ? ' ' : line[mark]);
    const auto is_named = [](const std::string& column) {
        return has_any_word(column, name_words);
    };
    const auto is_other = [&](const std::string& column) {
        return !is_named(column) && !is_rule(column) && !column.empty();
    };
    return std::ranges::any_of(columns, is_named) && std::ranges::count_if(columns, is_other) > 1;
}

bool is_rule(std::string_view line) {
    return consists_of(line, "-=_*#+| \t");
}

bool is_header(std::string_view line) {
    return is_rule(line) || names_columns(line);
}

bool is_title(std::string_view line, std::string_view next, bool is_set_apart) {
    const ScoreLine read = read_score_line(line);
    if (read.objection ? is_failed_score(line) : read.separator == '\t') {
        return false;
    }
    if (!has_digit(line) || has_title_words(line)) {
        return true;
    }
    // "Class 7" and "Ann 12pts" look alike, so only what follows can tell.
    const bool is_only_spaced =
        read.separator == ' ' && line.find_first_of("\t,;:|") == std::string_view::npos;
    return (is_only_spaced && is_set_apart) ||
           (names_columns(next) && (read.objection || read.separator == ' '));
}

}  // namespace host::scores
