#include "scores/import/reader.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/text/lines.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace host::scores {
namespace {

constexpr auto name_words = std::to_array<std::string_view>({"name", "names", "player", "players"});
constexpr auto score_words = std::to_array<std::string_view>({"score", "points"});
constexpr auto title_words = std::to_array<std::string_view>(
    {"scores", "highscore", "highscores", "leaderboard", "results", "class"});

bool is_rule(std::string_view line) {
    return consists_of(line, "-=_*#+| \t");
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
    const std::string_view last = after_last(line, separators);
    const std::string_view column = gamehost::trim(after_last(line, "\t,;"));
    return consists_of(last.substr(last.starts_with('-') || last.starts_with('+') ? 1 : 0),
                       "0123456789.") ||
           (column.size() < line.size() && column.find(' ') == std::string_view::npos);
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

bool is_header(std::string_view line) {
    return is_rule(line) || names_columns(line);
}

bool is_title(std::string_view line, std::string_view next, bool is_set_apart) {
    const ScoreLine read = read_score_line(line);
    if (read.refusal ? is_failed_score(line) : read.separator == '\t') {
        return false;
    }
    if (!has_digit(line) || has_title_words(line)) {
        return true;
    }
    // "Class 7" and "Ann 12pts" look alike, so only what follows can tell.
    const bool is_only_spaced =
        read.separator == ' ' && line.find_first_of("\t,;:|") == std::string_view::npos;
    return (is_only_spaced && is_set_apart) ||
           (names_columns(next) && (read.refusal || read.separator == ' '));
}

/// Whether the rows from here on all have one separator, which is not a space. A single row that
/// was typed, such as "Bob, 3", is too little to go by.
bool has_one_separator(Lines lines) {
    while (is_rule(lines.line())) {
        lines.advance();
    }
    const std::string_view first = lines.line();
    const char separator = read_score_line(first).separator;
    std::size_t rows = 0;
    for (; !lines.at_end(); lines.advance(), ++rows) {
        const ScoreLine read = read_score_line(lines.line());
        if (read.refusal || read.separator != separator) {
            return false;
        }
    }
    const bool is_typed = first.find(std::string{separator, ' '}) != std::string_view::npos;
    return separator != ' ' && rows > (is_typed ? 1U : 0U);
}

/// Passes over the headings, unless nothing follows them and they do not look like a table's.
std::vector<std::string> take_headings(Lines& lines) {
    constexpr std::size_t most_headings = 5;
    std::vector<std::string> headings;
    while (!lines.at_end() && headings.size() < most_headings) {
        Lines next = lines;
        next.advance();
        const bool may_be_title = headings.empty()
                                      ? !next.at_end()
                                      : is_header(next.line()) && !is_rule(next.line()) &&
                                            read_score_line(lines.line()).refusal;
        if (!is_header(lines.line()) &&
            !(may_be_title && is_title(lines.line(), next.line(), has_one_separator(next)))) {
            break;
        }
        headings.emplace_back(lines.line());
        lines = next;
    }
    return headings;
}

/// Whether the last entry is the sum that a spreadsheet put under the others.
bool ends_with_total(std::span<const Entry> entries) {
    if (entries.size() < 3) {
        return false;
    }
    const std::string name = gamehost::lowercase(entries.back().player);
    std::uint64_t sum = 0;  // Unsigned, so that it may wrap.
    for (const Entry& entry : entries.first(entries.size() - 1)) {
        sum += static_cast<std::uint64_t>(entry.score);
    }
    return (name.ends_with("total") || name == "sum") &&
           sum == static_cast<std::uint64_t>(entries.back().score);
}

/// Watches for a line that would read one way by itself and another beside the rest.
class MixedSeparators {
public:
    void note(const ScoreLine& read, const Lines& at) {
        if (used_.find(read.separator) == std::string::npos) {
            used_ += read.separator;
        }
        if (may_have_thousands(read)) {
            doubts_.try_emplace(' ', at);
        }
        for (const char mark : {',', ';'}) {
            if (read.separator == ' ' && read.name.find(mark) != std::string::npos) {
                doubts_.try_emplace(mark, at);
            }
        }
    }

    void refuse_any() const {
        for (const auto& [separator, at] : doubts_) {
            if (used_.find(separator) != std::string::npos) {
                throw at.refusal(fmt::format("the {} in {} may or may not begin the score",
                                             separator == ';' ? "semicolon" : "comma",
                                             in_quotes(at.line())));
            }
        }
    }

private:
    std::string used_;
    /// The first line that would be misread if the file's separator is this one.
    std::map<char, Lines> doubts_;
};

std::vector<Entry> read_log(Lines lines, bool is_header_wide) {
    std::vector<Entry> entries;
    MixedSeparators mixed;
    Lines last = lines;
    for (; !lines.at_end(); lines.advance()) {
        ScoreLine read = lines.score();
        if (may_have_columns(read, is_header_wide)) {
            throw lines.refusal(fmt::format(
                "{} may be a name or several columns, so remove the others or put it in quotes",
                in_quotes(read.name)));
        }
        mixed.note(read, lines);
        entries.push_back({.score = read.score, .player = std::move(read.name)});
        last = lines;
    }
    mixed.refuse_any();
    if (ends_with_total(entries)) {
        throw last.refusal(fmt::format("{} is the sum of the scores above it, so remove that line",
                                       in_quotes(last.line())));
    }
    return entries;
}

}  // namespace

ScoreText read_import(std::string_view bytes, const About& game) {
    const std::string text = decode_scores(bytes);
    // A spreadsheet pads its rows, and writes its empty ones, with separators.
    Lines lines{text, " \t,;"};
    const std::vector<std::string> headings = take_headings(lines);
    if (game.score_layout == ScoreLayout::log) {
        return {read_log(lines, std::ranges::any_of(headings, is_wide_header)), headings};
    }
    // All the values may be in one row.
    Lines second = lines;
    second.advance();
    return {read_best(lines, game, second.at_end() ? separators : ""), headings};
}

}  // namespace host::scores
