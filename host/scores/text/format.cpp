#include "scores/text/format.hpp"

#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "scores/text/lines.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace host::scores {
namespace {

std::string writable_name(std::string_view player) {
    std::u32string name = to_code_points(safe_line(player)).substr(0, max_name_characters);
    std::ranges::replace(name, replacement_character, U'?');
    std::erase(name, U'\uFEFF');
    const std::string trimmed{gamehost::trim(to_utf8(name))};
    return trimmed.empty() ? "?" : trimmed;
}

}  // namespace

Entry make_entry(const About& game, std::string_view player, std::int64_t score,
                 const std::vector<Detail>& details) {
    if (game.score_layout == ScoreLayout::log) {
        return {.score = score, .player = writable_name(player)};
    }
    Entry entry{.score = score};
    for (const std::string& name : game.best_details) {
        const auto detail = std::ranges::find(details, name, &Detail::name);
        entry.details.push_back(detail == details.end() ? 0 : detail->value);
    }
    return entry;
}

bool beats(const About& game, const Entry& entry, const Entry& other) {
    return game.score_order == ScoreOrder::low_wins ? entry.score < other.score
                                                    : entry.score > other.score;
}

std::span<const Entry> in_layout(std::span<const Entry> entries, const About& game) {
    if (game.score_layout == ScoreLayout::log || entries.empty()) {
        return entries;
    }
    return {std::ranges::min_element(entries, std::bind_front(beats, std::cref(game))), 1};
}

std::vector<Entry> lacking(std::span<const Entry> wanted, std::span<const Entry> held) {
    const auto hash = [](const Entry& entry) {
        return std::hash<std::string>{}(entry.player) ^ std::hash<std::int64_t>{}(entry.score);
    };
    const auto equal = [](const Entry& one, const Entry& other) { return one == other; };
    std::unordered_map<std::reference_wrapper<const Entry>, std::size_t, decltype(hash),
                       decltype(equal)>
        unmatched{held.size()};
    for (const Entry& entry : held) {
        ++unmatched[entry];
    }
    std::vector<Entry> missing;
    for (const Entry& entry : wanted) {
        if (const auto match = unmatched.find(entry); match == unmatched.end()) {
            missing.push_back(entry);
        } else if (--match->second == 0) {
            unmatched.erase(match);
        }
    }
    return missing;
}

std::vector<Entry> parse_scores(std::string_view bytes, const About& game) {
    const std::string text = decode_scores(bytes);
    Lines lines{text};
    if (game.score_layout == ScoreLayout::best) {
        return read_best(lines, game);
    }
    std::vector<Entry> entries;
    for (; !lines.at_end(); lines.advance()) {
        ScoreLine read = lines.score();
        if (read.separator != '\t' && read.separator != ' ') {
            throw lines.refusal(fmt::format("\"{}\" stands where a tab belongs", read.separator));
        }
        entries.push_back({.score = read.score, .player = std::move(read.name)});
    }
    return entries;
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
