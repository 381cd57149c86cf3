#include "scores/import/headings.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::scores {
namespace {

using Words = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view text, Words words) {
    return std::ranges::count(words, gamehost::lowercase(text)) > 0;
}

bool has_any_word(std::string_view line, Words wanted) {
    std::string words = gamehost::lowercase(line);
    std::ranges::replace_if(
        words, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    return std::ranges::any_of(split(words, ' '),
                               [&](const std::string& word) { return is_one_of(word, wanted); });
}

bool is_header(std::string_view line) {
    return !has_digit(line) &&
           (has_title_words(line) ||
            has_any_word(line, {"name", "names", "player", "players", "score", "points", "class"}));
}

/// Whether the rows from here on all have one separator, which is not a space. A single row that
/// was typed, such as "Bob, 3", is too little to go by.
bool has_one_separator(Lines lines) {
    while (is_rule(lines.line())) {
        lines.advance();
    }
    const ScoreLine first = read_score_line(lines.line());
    std::size_t rows = 0;
    for (; !lines.at_end(); lines.advance(), ++rows) {
        const ScoreLine read = read_score_line(lines.line());
        if (read.refusal || read.separator != first.separator) {
            return false;
        }
    }
    return first.separator != ' ' && rows > (first.is_spaced ? 1U : 0U);
}

/// Whether a line that is no score was meant for one: it ends in a number or in a short column,
/// or inside a quoted name.
bool is_failed_score(std::string_view line) {
    const std::string_view last = after_last(line, separators);
    const std::string_view column = gamehost::trim(after_last(line, "\t,;"));
    return (line.starts_with('"') && std::ranges::count(line, '"') == 1) ||
           consists_of(last.substr(last.find_first_of("+-") == 0 ? 1 : 0), "0123456789.") ||
           (column.size() < line.size() && column.find(' ') == std::string_view::npos);
}

/// The cells of a line, without a spreadsheet's quotes. Empty cells at its end are dropped, down to
/// `least` cells.
std::vector<std::string> cells_of(std::string_view line, char separator, std::size_t least = 0) {
    std::vector<std::string> cells;
    for (std::size_t start = 0, at = 0; start <= line.size(); start = ++at) {
        at = std::min(line.find_first_not_of(' ', start), line.size());
        // A doubled quote closes and opens again.
        while (line.substr(at).starts_with('"')) {
            at = std::min(line.find('"', at + 1), line.size() - 1) + 1;
        }
        at = std::min(line.find(separator, at), line.size());
        cells.push_back(unquoted(gamehost::trim(line.substr(start, at - start))));
    }
    while (cells.size() > least && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

/// Undoes the ' that a listing in CSV puts before whatever could start a formula.
std::string without_formula_guards(std::string_view cell) {
    std::string text;
    bool may_begin_cell = true;
    for (; !cell.empty(); cell.remove_prefix(1)) {
        const char byte = cell.front();
        if (!(may_begin_cell && byte == '\'' && consists_of(cell.substr(1, 1), "=+-@"))) {
            text += byte;
        }
        may_begin_cell = byte == ';' || (may_begin_cell && (byte == ' ' || byte == '"'));
    }
    return text;
}

}  // namespace

std::string column_key(std::string_view title) {
    if (is_one_of(title,
                  {"name", "names", "player", "players", "player name", "student", "user"})) {
        return "name";
    }
    if (is_one_of(title, {"score", "scores", "points", "high score", "highscore", "best score"})) {
        return "score";
    }
    return is_one_of(title, {"date", "played_at", "played at"}) ? "date"
           : is_one_of(title, {"game", "variant"})              ? gamehost::lowercase(title)
                                                                : "";
}

bool is_score_word(std::string_view word) {
    return is_one_of(word,
                     {"score", "scores", "scored", "got", "has", "highscore", "points", "pts"});
}

bool is_filler(std::string_view word) {
    return consists_of(word, "-=>.*~/") || word == "\u2013" || word == "\u2014" || word == "\u2192";
}

bool is_rule(std::string_view line) {
    return consists_of(line, "-=_*#+|: \t");
}

bool has_title_words(std::string_view text) {
    const std::string words = " " + gamehost::lowercase(text);
    const std::size_t top = words.find(" top ");
    return has_any_word(text, {"scores", "highscore", "highscores", "leaderboard", "results"}) ||
           (top != std::string::npos && has_digit(words.substr(top + 5, 1)));
}

bool is_heading(const Lines& line, bool is_first) {
    const std::string_view text = line.line();
    if (is_rule(text) || is_header(text)) {
        return true;
    }
    Lines next = line;
    next.advance();
    const ScoreLine read = read_score_line(text);
    const bool is_above_header = is_header(next.line());
    if (is_first ? next.at_end() : !(is_above_header && read.refusal)) {
        return false;
    }
    if (read.refusal) {
        if (is_failed_score(text)) {
            return false;
        }
        if (!has_digit(text) || has_title_words(text) || has_any_word(text, {"class"})) {
            return true;
        }
    } else if (read.separator != ' ') {
        // "High scores: 2024" is a title, and "Ann's results,12" is a score.
        return read.separator != '\t' && has_title_words(text) && read.score >= 1900 &&
               read.score <= 2100;
    } else if (has_title_words(text) || is_one_of(after_last(read.name, " "), {"class"})) {
        return true;
    }
    // "Year 7" and "Ann 12" look alike, so only what follows can tell.
    return is_above_header ||
           (text.find_first_of("\t,;:|") == std::string_view::npos && has_one_separator(next));
}

bool is_row_of_titles(std::string_view line) {
    return !has_digit(line) && line.find_first_of("\t,;|") != line.find_last_of("\t,;|");
}

bool is_wide_header(std::string_view line) {
    const std::size_t mark = line.find_first_of("\t,;:|");
    std::vector<std::string> titles =
        cells_of(line, mark == std::string_view::npos ? ' ' : line[mark]);
    const std::size_t names = std::erase_if(titles, [](const std::string& title) {
        return has_any_word(title, {"name", "names", "player", "players"});
    });
    std::erase_if(titles, [](const std::string& title) { return title.empty() || is_rule(title); });
    return names > 0 && titles.size() > 1;
}

std::optional<Columns> Columns::named_by(std::string_view line, const About& game) {
    // In a line of scores.txt, all that stands before the tab is a name, whatever words it has.
    if (const ScoreLine read = read_score_line(line); !read.refusal && read.separator == '\t') {
        return std::nullopt;
    }
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        const std::vector<std::string> titles = cells_of(gamehost::lowercase(line), separator);
        const bool is_our_csv =
            std::ranges::count(titles, "assisted") > 0 && std::ranges::count(titles, "source") > 0;
        Columns columns{separator};
        bool has_details = false;
        bool has_unknown = false;
        for (const std::string& title : titles) {
            std::string detail = title;
            std::ranges::replace(detail, ' ', '_');
            const bool is_detail = std::ranges::count(game.best_details, detail) > 0;
            const bool is_ours = is_our_csv && is_one_of(title, {"outcome", "assisted", "details"});
            columns.keys.push_back(is_detail || is_ours ? detail : column_key(title));
            has_details = has_details || is_detail;
            has_unknown =
                has_unknown || (columns.keys.back().empty() && !is_one_of(title, {"rank", "#"}));
        }
        const auto names = std::ranges::count(columns.keys, "name");
        // Spaces may also stand inside a title, so with them every title has to be a known word.
        if (std::ranges::count(columns.keys, "score") == 1 &&
            (names == 1 || (names == 0 && has_details)) && (separator != ' ' || !has_unknown)) {
            return columns;
        }
    }
    return std::nullopt;
}

Fields Columns::read(const Lines& line) const {
    std::vector<std::string> cells = cells_of(line.whole_line(), separator, keys.size());
    // A row may stop short only where that cannot have moved a value into the wrong column.
    const bool may_stop_short = keys.front() == "name" && keys.at(1) == "score" && separator != ' ';
    if (cells.size() > keys.size() || (cells.size() < keys.size() && !may_stop_short)) {
        throw line.refusal(fmt::format("{} has {}, and the header has {}", in_quotes(line.line()),
                                       counted(std::ssize(cells), "column"), keys.size()));
    }
    cells.resize(keys.size());
    const bool is_our_csv = std::ranges::count(keys, "details") > 0;
    Fields fields;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (!keys[index].empty()) {
            fields.emplace_back(keys[index],
                                is_our_csv ? without_formula_guards(cells[index]) : cells[index]);
        }
    }
    return fields;
}

}  // namespace host::scores
