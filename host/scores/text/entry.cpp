#include "scores/text/entry.hpp"

#include "core/player_name.hpp"
#include "core/unicode.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <functional>
#include <map>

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

bool beats(const About& game, std::int64_t score, std::int64_t other) {
    return game.score_order == ScoreOrder::low_wins ? score < other : score > other;
}

std::vector<Entry> lacking(std::span<const Entry> wanted, std::span<const Entry> held) {
    // NOLINTNEXTLINE(modernize-use-transparent-functors): less<> would not unwrap the references.
    std::map<std::reference_wrapper<const Entry>, std::size_t, std::less<Entry>> unmatched;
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

}  // namespace host::scores
