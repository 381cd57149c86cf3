// A value is handed to the SDK's importer just as a game would hand it over, so that there is one
// set of rules for what is accepted.
#include "runner/client/make_safe.hpp"

#include "core/unicode.hpp"
#include "runner/move.hpp"

#include <gamehost/bridge/emit.hpp>
#include <gamehost/bridge/import.hpp>
#include <gamehost/bridge/import_search.hpp>

#include <algorithm>
#include <utility>

namespace host::runner {
namespace {

namespace bridge = gamehost::bridge;

std::string safe_copy(std::string_view text, bool is_prose) {
    return is_prose ? safe_prose(text) : safe_line(text);
}

void replace_control_glyphs(Board& board) {
    for (Cell& cell : board) {
        const bool is_plain_ascii = cell.glyph >= U' ' && cell.glyph <= U'~';
        if (!is_plain_ascii && is_control(cell.glyph)) {
            cell.glyph = replacement_character;
        }
    }
}

void give_label(Action& action, std::string_view usual) {
    if (action.label.empty() && !action.command.empty()) {
        action.label = usual;
    }
}

}  // namespace

void make_safe(About& about) {
    std::vector<Verb> verbs = std::move(about.verbs);
    std::erase_if(verbs, [](Verb verb) { return verb < Verb::levels || verb > Verb::hint; });
    about = bridge::import_about({"descriptor", safe_copy}, bridge::AboutView{about}.game);
    about.verbs = std::move(verbs);
    if (about.title.empty()) {
        about.title = about.id;
    }
}

void make_safe(Next& next) {
    constexpr std::uint32_t longest_delay_ms = 5'000;
    next = bridge::import_next({bridge::u32(next.kind), std::min(next.delay_ms, longest_delay_ms)});
}

void make_safe(Frame& frame) {
    const Frame sent = std::exchange(frame, {});
    bridge::FrameImporter::import_into(frame, safe_copy,
                                       [&](const gh_frame& sink) { bridge::emit(sink, sent); });
    for (Block& block : frame.blocks) {
        if (auto* board = std::get_if<Board>(&block.content)) {
            replace_control_glyphs(*board);
            give_label(board->click, "click");
            give_label(board->second_click, "second click");
        }
    }
    for (Action& action : frame.actions) {
        give_label(action, action.command);
    }
}

void make_safe(Score& score, Next next) {
    score = bridge::import_score(safe_copy,
                                 [&](const gh_scorecard& card) { bridge::emit(card, score); });
    score.outcome = outcome_at(next, score.outcome);
}

void make_safe(std::vector<Level>& levels) {
    levels = bridge::import_levels(safe_copy,
                                   [&](const gh_level_list& list) { bridge::emit(list, levels); });
}

void make_safe(Seat& turn, const About& game) {
    turn = game.has(Verb::turn) ? bridge::import_seat(bridge::u32(turn)) : Seat::first;
}

void make_safe(Hint& hint) {
    hint =
        bridge::import_hint(safe_copy, [&](const gh_hint_card& card) { bridge::emit(card, hint); });
}

void check_commands(const std::vector<std::string>& commands) {
    for (const std::string& command : commands) {
        const std::string safe = bridge::Importer{"list of commands", safe_copy}.line(
            bridge::to_c(command), bridge::max_line_characters, "an open command");
        if (safe != command) {
            bridge::breach("its command ", bridge::Importer::quoted(safe),
                           " has a control character, or is not UTF-8");
        }
    }
}

}  // namespace host::runner
