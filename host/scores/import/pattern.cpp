#include "scores/import/pattern.hpp"

#include "core/identifier.hpp"
#include "core/unicode.hpp"
#include "scores/limits.hpp"
#include "scores/text/lines.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::scores {

/// Backtracks over one line, and remembers what failed so that it tries nothing twice.
class Pattern::Matcher {
public:
    Matcher(const std::vector<Part>& parts, std::string_view line, Take take)
        : parts_{&parts}, line_{line}, take_{take}, failed_from_(parts.size(), line.size() + 1) {}

    /// Whether the parts from `index` on fit the line from `at` on. If so, it adds their fields.
    // NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the pattern has parts.
    bool fits(std::size_t index, std::size_t at, Fields& fields) {
        const std::size_t start = std::min(line_.find_first_not_of(" \t", at), line_.size());
        if (index == parts_->size()) {
            return start == line_.size();
        }
        const auto& [kind, text] = (*parts_)[index];
        if (kind == Part::Kind::space) {
            return start > at && fits(index + 1, start, fields);
        }
        if (kind == Part::Kind::literal) {
            return gamehost::lowercase(line_.substr(start, text.size())) == text &&
                   fits(index + 1, start + text.size(), fields);
        }
        // A text field may end at any place that has not failed before, and a number at only one.
        const bool is_text = kind == Part::Kind::text;
        const std::size_t first =
            is_text ? start + (text == "name" ? 1 : 0) : number_end(index, start);
        const std::size_t last = is_text ? failed_from_[index] : first + (first > start ? 1 : 0);
        for (std::size_t step = 0; first + step < last; ++step) {
            const std::size_t end = take_ == Take::least ? first + step : last - 1 - step;
            if ((end == start || !consists_of(line_.substr(end - 1, 1), " \t")) &&
                fits(index + 1, end, fields)) {
                std::string value = unquoted(line_.substr(start, end - start));
                std::erase_if(value, [&](char byte) { return !is_text && byte == ','; });
                if (!text.empty()) {
                    fields.emplace(fields.begin(), text, std::move(value));
                }
                return true;
            }
        }
        failed_from_[index] = std::min(failed_from_[index], first);
        return false;
    }

private:
    /// Where the number at `start` ends, or `start` if there is none. It may be in quotes. It may
    /// have commas between its thousands, unless the pattern has a comma next to it.
    [[nodiscard]] std::size_t number_end(std::size_t index, std::size_t start) const {
        constexpr std::size_t longest = 40;
        const std::string_view rest = line_.substr(start, longest);
        const auto digits_end = [&](std::size_t from) {
            return std::min(rest.find_first_not_of("0123456789", from), rest.size());
        };
        const std::size_t quotes = rest.starts_with('"') ? 1 : 0;
        const std::size_t first = quotes + (consists_of(rest.substr(quotes, 1), "+-") ? 1 : 0);
        std::size_t end = digits_end(first);
        if (end == first || (start > 0 && has_digit(line_.substr(start - 1, 1)))) {
            return start;
        }
        const bool is_beside_comma =
            (index > 0 && (*parts_)[index - 1].text.ends_with(',')) ||
            (index + 1 < parts_->size() && (*parts_)[index + 1].text.starts_with(','));
        while ((quotes == 1 || !is_beside_comma) && rest.substr(end).starts_with(',') &&
               digits_end(end + 1) == end + 4) {
            end += 4;
        }
        return quotes == 0 || rest.substr(end).starts_with('"') ? start + end + quotes : start;
    }

    const std::vector<Part>* parts_;
    std::string_view line_;
    Take take_;
    /// For each text field, the place from which on no end of it leads to a match.
    std::vector<std::size_t> failed_from_;
};

Pattern::Pattern(std::string_view text, const About& game) {
    using Kind = Part::Kind;
    const auto refusal = [&](std::string_view cause) {
        return UsageError{"The pattern {} cannot be used: {}.", in_quotes(text), cause};
    };
    if (text.size() > max_pattern_bytes) {
        throw refusal(fmt::format("it is longer than the limit of {} bytes", max_pattern_bytes));
    }
    std::vector<std::string> keys;
    const std::string lower = gamehost::lowercase(gamehost::trim(text));
    for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(1)) {
        const std::size_t close = rest.starts_with('{') ? rest.find('}') : std::string::npos;
        const std::string key{rest.substr(1, close - 1)};
        if (close == std::string::npos || !(key.empty() || is_identifier(key))) {
            const Kind kind = consists_of(rest.substr(0, 1), " \t") ? Kind::space : Kind::literal;
            if (parts_.empty() || parts_.back().kind != kind) {
                parts_.push_back({kind});
            }
            parts_.back().text += rest.front();
            continue;
        }
        const bool is_text = key.empty() || key == "name" || key == "variant" || key == "date";
        if (!key.empty() && std::ranges::count(keys, key) > 0) {
            throw refusal("it has {" + key + "} twice");
        }
        if (!is_text && key != "score" && game.score_layout == ScoreLayout::best &&
            std::ranges::count(game.best_details, key) == 0) {
            throw refusal(fmt::format("{{{}}} is not in a score file for {}, which has {}", key,
                                      safe_line(game.id), describe_layout(game)));
        }
        keys.push_back(key);
        parts_.push_back({is_text ? Kind::text : Kind::number, key});
        rest.remove_prefix(close);
    }
    if (std::ranges::count(keys, "score") == 0) {
        throw refusal("it has no {score}");
    }
}

std::optional<Fields> Pattern::match(std::string_view line, Take take) const {
    Fields fields;
    return Matcher{parts_, line, take}.fits(0, 0, fields) ? std::optional{fields} : std::nullopt;
}

}  // namespace host::scores
