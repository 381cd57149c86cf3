#include "scores/text/format.hpp"

#include "core/text_decoder.hpp"
#include "core/unicode.hpp"
#include "scores/text/score_line.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <map>
#include <optional>

namespace host::scores {
namespace {

/// Files that were joined have a byte-order mark where each of them began.
std::string without_marks(std::string_view text) {
    constexpr std::string_view mark = "\uFEFF";
    std::string kept;
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
        kept += text.substr(0, at);
        text.remove_prefix(at + mark.size());
    }
    return kept += text;
}

/// Walks over the lines that are not blank, and trims them.
class Lines {
public:
    Lines(std::string_view text, Reading reading)
        // A spreadsheet pads its rows, and writes its empty ones, with separators.
        : rest_{text}, padding_{reading == Reading::foreign ? " \t,;" : " \t"} {
        advance();
    }

    [[nodiscard]] bool at_end() const { return line_.empty(); }
    [[nodiscard]] std::string_view line() const { return line_; }

    void advance() {
        line_ = {};
        while (line_.empty() && !rest_.empty()) {
            const std::string_view whole = rest_.substr(0, rest_.find('\n'));
            rest_.remove_prefix(std::min(whole.size() + 1, rest_.size()));
            line_ = gamehost::trim(whole.substr(0, whole.find_last_not_of(padding_) + 1));
            ++number_;
        }
    }

    [[nodiscard]] NotUnderstood refusal(std::string_view cause) const {
        return NotUnderstood{"in line {}, {}", number_, cause};
    }

private:
    std::string_view rest_;
    std::string_view padding_;
    std::string_view line_;
    std::size_t number_ = 0;
};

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
        if (read.objection || read.separator != separator) {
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
                                            read_score_line(lines.line()).objection;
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

std::vector<Entry> parse_log(Lines lines, Reading reading, bool is_header_wide) {
    std::vector<Entry> entries;
    MixedSeparators mixed;
    Lines last = lines;
    for (; !lines.at_end(); lines.advance()) {
        ScoreLine read = read_score_line(lines.line());
        if (read.objection) {
            throw lines.refusal(*read.objection);
        }
        if (reading == Reading::own && read.separator != '\t' && read.separator != ' ') {
            throw lines.refusal(fmt::format("\"{}\" stands where a tab belongs", read.separator));
        }
        if (reading == Reading::foreign && may_have_columns(read, is_header_wide)) {
            throw lines.refusal(fmt::format(
                "{} may be a name or several columns, so remove the others or put it in quotes",
                in_quotes(read.name)));
        }
        mixed.note(read, lines);
        entries.push_back({.score = read.score, .player = std::move(read.name)});
        last = lines;
    }
    mixed.refuse_any();
    if (reading == Reading::foreign && ends_with_total(entries)) {
        throw last.refusal(fmt::format("{} is the sum of the scores above it, so remove that line",
                                       in_quotes(last.line())));
    }
    return entries;
}

std::vector<Entry> parse_best(Lines lines, const About& game, Reading reading) {
    const std::size_t expected = 1 + game.best_details.size();
    // A file to import may have all its values in one row.
    Lines second = lines;
    second.advance();
    const std::string_view marks = reading == Reading::foreign && second.at_end() ? separators : "";

    std::vector<std::int64_t> values;
    for (; !lines.at_end(); lines.advance()) {
        for (std::string_view rest = lines.line(); !rest.empty();) {
            const std::string_view field = rest.substr(0, rest.find_first_of(marks));
            const std::optional<std::int64_t> value = gamehost::parse_number(field);
            if (!value) {
                throw lines.refusal(
                    fmt::format("{} is not a whole number", in_quotes(lines.line())));
            }
            if (values.size() == expected) {
                throw lines.refusal(fmt::format("{} is a value too many", in_quotes(field)));
            }
            values.push_back(*value);
            rest.remove_prefix(std::min(rest.find_first_not_of(marks, field.size()), rest.size()));
        }
    }
    if (values.empty()) {
        return {};
    }
    if (values.size() < expected) {
        throw lines.refusal(fmt::format("the file ends with no value for {}",
                                        in_quotes(game.best_details.at(values.size() - 1))));
    }
    return {{.score = values.front(), .details = {values.begin() + 1, values.end()}}};
}

}  // namespace

ScoreText parse_scores(std::string_view bytes, const About& game, Reading reading) {
    const std::string text = without_marks(decode_text(bytes));
    if (text.find('\0') != std::string::npos) {
        throw NotUnderstood{"it is not text in UTF-8, or in UTF-16 with a byte-order mark"};
    }
    Lines lines{text, reading};
    ScoreText parsed;
    if (reading == Reading::foreign) {
        parsed.headings = take_headings(lines);
    }
    parsed.entries =
        game.score_layout == ScoreLayout::log
            ? parse_log(lines, reading, std::ranges::any_of(parsed.headings, is_wide_header))
            : parse_best(lines, game, reading);
    return parsed;
}

std::string format_scores(std::span<const Entry> entries, const About& game) {
    std::string text;
    for (const Entry& entry : entries) {
        if (game.score_layout == ScoreLayout::log) {
            text += entry.player + '\t';
        }
        text += std::to_string(entry.score) + '\n';
        for (const std::int64_t value : entry.details) {
            text += std::to_string(value) + '\n';
        }
    }
    return text;
}

std::string describe_layout(const About& game) {
    if (game.score_layout == ScoreLayout::log) {
        return "a name, a tab and a score on each line";
    }
    std::string values = "the best score";
    for (const std::string& detail : game.best_details) {
        values += ", then " + safe_line(detail);
    }
    return fmt::format("one number on each line ({})", values);
}

}  // namespace host::scores
