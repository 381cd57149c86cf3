#include "scores/import/plain.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/import/headings.hpp"

#include <algorithm>

namespace host::scores {
namespace {

bool is_numeric(std::string_view word) {
    return has_digit(word) && consists_of(word, "0123456789+-.,:/%");
}

/// Whether the separator may be part of a number, as in "Ann 1,200" and "Ann 01:45".
bool splits_a_number(const ScoreLine& line) {
    const std::string_view last_word = after_last(line.name, " ");
    return (line.separator == ',' || line.separator == ':') && !line.is_spaced &&
           last_word.size() < line.name.size() && is_numeric(last_word);
}

/// Whether a name has the wording of the line in it, as in "Ann score: 12" and "Ann = 12".
bool has_wording(std::string_view name) {
    const std::string_view last_word = after_last(name, " ");
    return is_score_word(last_word) || is_filler(last_word) || name.ends_with("..") ||
           name.ends_with('=') || name.find(": ") != std::string_view::npos;
}

/// The refusal of a line whose separator splits a number, with a pattern for each reading.
NotUnderstood refuse_split(const Lines& line, const ScoreLine& read) {
    const std::size_t space = read.name.rfind(' ');
    const std::string number{after_last(line.line(), " ")};
    const bool is_thousands = read.separator == ',' && after_last(number, ",").size() == 3;
    const std::string first =
        is_thousands ? "{name} {score}" : fmt::format("{{name}} {{score}}{}{{}}", read.separator);
    std::string value = number;
    std::erase_if(value, [&](char byte) { return is_thousands && byte == ','; });
    return line.refusal(
        fmt::format("the {} in {} may or may not begin the score: it is {} with {}, or {} with {}",
                    read.separator == ',' ? "comma" : "colon", in_quotes(line.line()),
                    in_quotes(read.name.substr(0, space)), safe_line(value), in_quotes(read.name),
                    read.score),
        {AdviceKind::choose_pattern,
         fmt::format(R"("{}" or "{{name}}{}{{score}}")", first, read.separator)});
}

/// The line as a name and a score. After the header's separator, tabs only align the columns.
ScoreLine score_under_header(const Lines& line, char header_separator) {
    ScoreLine read = line.score();
    if (read.separator == '\t' && read.name.ends_with(header_separator)) {
        std::string spaced{line.line()};
        std::ranges::replace(spaced, '\t', ' ');
        read = read_score_line(spaced);
        if (read.refusal) {
            throw line.refusal(*read.refusal);
        }
    }
    return read;
}

}  // namespace

PlainReader::PlainReader(const Lines& first, char header_separator, bool is_header_wide)
    : header_separator_{header_separator}, is_header_wide_{is_header_wide} {
    const auto note = [](std::string& seen, char separator) {
        if (seen.find(separator) == std::string::npos) {
            seen += separator;
        }
    };
    for (Lines lines = first; !lines.at_end(); lines.advance()) {
        const ScoreLine line = read_score_line(lines.line());
        note(used_, line.separator);
        if (!line.is_spaced && !splits_a_number(line)) {
            note(used_plainly_, line.separator);
        }
    }
}

/// Whether the name may be several columns, as in "1 Ann 12" and "Ann,7b,12".
bool PlainReader::may_have_columns(const ScoreLine& line) const {
    const std::string_view name = line.name;
    const std::size_t space = name.find(' ');
    if (space != std::string_view::npos && consists_of(name.substr(0, space), "#0123456789.)")) {
        return true;
    }
    const std::size_t mark = name.find(line.separator == '-' ? " - " : std::string{line.separator});
    // "Ann Lee 12" and "Lee, Ann, 12" are how people write names.
    return mark != std::string_view::npos &&
           (is_header_wide_ || (line.separator != ' ' && !name.substr(mark).starts_with(", ")));
}

PlainReader::Read PlainReader::read(const Lines& line) const {
    const ScoreLine read = score_under_header(line, header_separator_);
    if (read.is_delimited) {
        return {read};
    }
    const auto has = [](std::string_view text, char mark) {
        return text.find(mark) != std::string_view::npos;
    };
    for (const char mark : {',', ';'}) {
        if (read.separator == ' ' && has(read.name, mark) && has(used_, mark)) {
            throw line.refusal(fmt::format("the {} in {} may or may not begin the score",
                                           mark == ';' ? "semicolon" : "comma",
                                           in_quotes(line.line())));
        }
    }
    const bool is_named = read.separator != ' ' && read.separator == header_separator_;
    const bool may_be_split =
        splits_a_number(read) &&
        (has(used_, ' ') || !(is_named || has(used_plainly_, read.separator)));
    // Beside a space, nothing marks where the name ends, so any number in it may be a column.
    const bool is_unmarked = read.separator == ' ' || may_be_split;
    std::vector<std::string> numbers = split(read.name, ' ');
    std::erase_if(numbers, [](const std::string& word) { return !is_numeric(word); });
    const bool has_odd_number = std::ranges::any_of(numbers, [&](const std::string& number) {
        return number.find_first_of(is_unmarked ? "+-.,:/%" : "-:/") != std::string::npos;
    });
    if (may_have_columns(read) || (is_unmarked && numbers.size() > 1) ||
        (!is_named && (has_odd_number || has_wording(read.name)))) {
        throw line.refusal(fmt::format(
            "{} may be a name or several columns, so remove the others or put it in quotes",
            in_quotes(read.name)));
    }
    const std::size_t digits = after_last(line.line(), separators).size();
    if (may_be_split && digits <= 3 &&
        (digits == (read.separator == ',' ? 3U : 2U) || has(used_, ' '))) {
        throw refuse_split(line, read);
    }
    return {read, is_unmarked && !numbers.empty()};
}

}  // namespace host::scores
