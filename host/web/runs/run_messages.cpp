#include "web/runs/run_messages.hpp"

#include "web/site/games.hpp"

#include <algorithm>
#include <array>

namespace host::web {
namespace {

std::vector<std::size_t> shown_boards(const Frame& frame) {
    std::vector<std::size_t> numbers;
    std::size_t number = 0;
    for (const Block& block : frame.blocks) {
        if (std::holds_alternative<Board>(block.content)) {
            if (block.is_for(Audience::visual)) {
                numbers.push_back(number);
            }
            ++number;
        }
    }
    return numbers;
}

std::string_view cause_name(session::Cause cause) {
    constexpr std::array<std::string_view, 6> names{"start", "resume", "command",
                                                    "tick",  "reply",  "rewind"};
    return names.at(static_cast<std::size_t>(cause));
}

}  // namespace

Json run_message(const session::Run& run) {
    const recording::Header& header = run.recording().header;
    Json json{{"type", "run"},
              {"run", header.run_id},
              {"game", game_json(run.game())},
              {"contest", header.contest},
              {"against", nullptr},
              {"strength", nullptr}};
    if (header.opponent && header.is_against(recording::Against::computer)) {
        json["against"] = "computer";
        json["strength"] = name_of(header.opponent->strength);
    } else if (header.opponent) {
        json["against"] = "human";
    }
    return json;
}

void FrameMessages::add(const session::View& view, bool offers_undo) {
    // A frame may stand for several steps, and its cause is the first of them.
    if (!has_message()) {
        message_ = {{"type", "frame"}, {"cause", cause_name(view.cause)}, {"command", nullptr}};
    }
    if (view.command) {
        message_["command"] = *view.command;
    }
    message_["waits"] = view.step.next.waits() && !view.prompt_is_answered;
    message_["is_thinking"] = view.prompt_is_answered && view.step.turn == Seat::second;
    message_["allows_undo"] = offers_undo && view.allows_undo;
    message_["can_undo"] = offers_undo && view.can_undo;
    message_["can_redo"] = offers_undo && view.can_redo;
    message_["can_hint"] = view.can_hint;
    frames_.add(view);
    shown_boards_ = shown_boards(view.step.frame);
}

void FrameMessages::add_refusal(std::string_view reason) {
    message_["cause"] = "command";
    message_["command"] = nullptr;
    frames_.add_refusal(reason);
}

Json FrameMessages::take(bool is_paused) {
    Json message = message_;
    message["is_paused"] = is_paused;
    message["frame"] = frames_.take();
    return message;
}

Json FrameMessages::hint_message(const session::GivenHint& hint) const {
    Json cells = Json::array();
    for (const runner::HintedCell& cell : hint.cells) {
        if (const auto shown = std::ranges::find(shown_boards_, cell.board);
            shown != shown_boards_.end()) {
            cells.push_back(
                {{"board", shown - shown_boards_.begin()}, {"x", cell.x}, {"y", cell.y}});
        }
    }
    return {{"type", "hint"},
            {"message", hint.message},
            {"command", hint.command},
            {"cells", std::move(cells)}};
}

}  // namespace host::web
