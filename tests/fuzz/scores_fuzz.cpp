// Any bytes, as a scores.txt and as a file to import, in both layouts. They are also read as a
// pattern, on the first line, followed by a file for it.
#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "fuzz/insist.hpp"
#include "scores/import/reader.hpp"
#include "scores/text/lines.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

namespace host::scores {
namespace {

using test::insist_on;

std::vector<Entry> entries_to_import(std::string_view bytes, const About& game,
                                     const std::optional<std::string>& pattern) {
    std::vector<Entry> entries;
    const Reading reading = read_import(decode_scores(bytes), game, pattern, [&](const Row& row) {
        insist_on(row.player.empty() || !name_refusal(row.player));
        insist_on(safe_line(row.variant) == row.variant);
        entries.push_back(make_entry(game, row.player, row.score, row.details));
    });
    for (const ImportNote& note : reading.notes) {
        insist_on(safe_line(note.text + note.advice.subject) == note.text + note.advice.subject);
    }
    return entries;
}

/// What is accepted survives being written and read again. A refusal is safe to print.
void insist_on_right_or_refused(const About& game,
                                const std::function<std::vector<Entry>()>& read) {
    std::vector<Entry> entries;
    try {
        entries = read();
    } catch (const Error& refusal) {
        const std::string said = refusal.what() + refusal.advice.subject;
        insist_on(safe_line(said) == said);
        return;
    }
    const std::span<const Entry> shown = in_layout(entries, game);
    const std::string written = format_scores(shown, game);
    insist_on(std::ranges::equal(parse_scores(written, game), shown));
    insist_on(std::ranges::equal(entries_to_import(written, game, std::nullopt), shown));
}

}  // namespace
}  // namespace host::scores

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace host::scores;
    const std::string bytes{data, data + size};
    const std::string pattern = bytes.substr(0, bytes.find('\n'));
    const host::About best{.score_layout = host::ScoreLayout::best, .best_details = {"hit_points"}};
    for (const host::About& game : {host::About{}, best}) {
        insist_on_right_or_refused(game, [&] { return parse_scores(bytes, game); });
        insist_on_right_or_refused(game,
                                   [&] { return entries_to_import(bytes, game, std::nullopt); });
        insist_on_right_or_refused(
            game, [&] { return entries_to_import(bytes.substr(pattern.size()), game, pattern); });
    }
    return 0;
}
