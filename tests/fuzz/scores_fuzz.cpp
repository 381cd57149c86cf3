// Any bytes, as a scores.txt and as a file to import, in both layouts.
#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "fuzz/insist.hpp"
#include "scores/import/reader.hpp"

#include <cstdint>
#include <string>

namespace host::scores {
namespace {

using test::insist_on;

/// What is accepted survives being written and read again. A refusal is safe to print.
void read_as_scores(std::string_view bytes, const About& game, bool is_import) {
    ScoreText parsed;
    try {
        parsed = is_import ? read_import(bytes, game) : ScoreText{parse_scores(bytes, game)};
    } catch (const NotUnderstood& refusal) {
        insist_on(safe_line(refusal.what()) == refusal.what());
        return;
    }
    for (const Entry& entry : parsed.entries) {
        insist_on(game.score_layout == ScoreLayout::best || !name_objection(entry.player));
    }
    const std::string written = format_scores(parsed.entries, game);
    insist_on(parse_scores(written, game) == parsed.entries);
    insist_on(read_import(written, game).entries == parsed.entries);
}

}  // namespace
}  // namespace host::scores

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace host::scores;
    const std::string bytes{data, data + size};
    const host::About best{.score_layout = host::ScoreLayout::best, .best_details = {"hit_points"}};
    for (const bool is_import : {false, true}) {
        read_as_scores(bytes, host::About{}, is_import);
        read_as_scores(bytes, best, is_import);
    }
    return 0;
}
