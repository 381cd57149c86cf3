#include "scores/text/lines.hpp"

#include "core/advice.hpp"
#include "core/player_name.hpp"
#include "core/text_decoder.hpp"
#include "core/unicode.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <gamehost/words.hpp>

#include <algorithm>

namespace host::scores {
namespace {

using gamehost::trim;

constexpr std::string_view punctuation = ",;:";

bool is_quoted(std::string_view field) {
    return field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
}

/// Whether what was taken for a name begins or ends with a column of numbers, as it does in
/// "1,Ann,12" and "Ann;12,5".
bool hides_a_column(std::string_view name) {
    const std::size_t first_mark = name.find_first_of(punctuation);
    return first_mark != std::string_view::npos &&
           (gamehost::parse_number(name.substr(0, first_mark)) ||
            gamehost::parse_number(after_last(name, punctuation)));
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
    return consists_of(field.substr(field.starts_with('-') || field.starts_with('+') ? 1 : 0),
                       "0123456789")
               ? fmt::format("the score {} is too large", in_quotes(field))
               : fmt::format("the score {} is not a whole number", in_quotes(field));
}

}  // namespace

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

ScoreLine read_score_line(std::string_view line) {
    const std::string_view field = after_last(line, separators);
    const std::string_view before = line.substr(0, line.size() - field.size());
    std::string_view name = trim(before);
    ScoreLine read{.is_spaced = before.ends_with(' ')};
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
        read.refusal = fmt::format("{} is not a name and a score", in_quotes(line));
    } else if (!score) {
        read.refusal = why_not_a_score(line, field, read.separator);
    } else if (name.find('\t') != std::string_view::npos ||
               (!read.is_delimited && hides_a_column(name))) {
        read.refusal = fmt::format("{} has more than a name and one whole number", in_quotes(line));
    } else if (const std::optional<std::string> refusal = name_refusal(read.name)) {
        read.refusal = fmt::format("the name {} is refused, as {}", in_quotes(read.name), *refusal);
    }
    return read;
}

std::string decode_scores(std::string_view bytes, const std::string& encoding) {
    const std::string text = TextDecoder{encoding}.feed(bytes, true);
    if (text.find('\0') != std::string::npos) {
        throw NotUnderstood{{AdviceKind::or_name_encoding, "UTF-16LE"},
                            "it is not text in UTF-8, or in UTF-16 with a byte-order mark"};
    }
    // Files that were joined have a byte-order mark where each of them began.
    return boost::algorithm::erase_all_copy(text, "\uFEFF");
}

void Lines::advance() {
    line_ = {};
    while (line_.empty() && !rest_.empty()) {
        whole_ = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(whole_.size() + 1, rest_.size()));
        line_ = trim(whole_.substr(0, whole_.find_last_not_of(padding_) + 1));
        ++number_;
    }
}

ScoreLine Lines::score() const {
    ScoreLine read = read_score_line(line_);
    if (read.refusal) {
        throw refusal(*read.refusal);
    }
    return read;
}

std::vector<Entry> read_best(Lines& lines, const About& game, std::string_view marks) {
    const std::size_t expected = 1 + game.best_details.size();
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

}  // namespace host::scores
