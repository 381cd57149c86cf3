#include "ui/json/report.hpp"

#include "core/details_json.hpp"
#include "core/words.hpp"

#include <gamehost/plain.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace host::ui {
namespace {

using Json = nlohmann::ordered_json;

/// A game may tick many times in a turn. Past this much text, the oldest is dropped.
constexpr std::size_t most_text_bytes = std::size_t{8} << 20U;

Json board_json(const Board& board) {
    constexpr std::array role_names{"none",   "floor", "wall", "player", "body", "treasure",
                                    "hazard", "enemy", "shot", "exit",   "fog"};
    Json rows = Json::array();
    Json roles = Json::array();
    for (int y = 0; y < board.height(); ++y) {
        rows.push_back(gamehost::row_text(board, y));
        Json& row_roles = roles.emplace_back(Json::array());
        for (int x = 0; x < board.width(); ++x) {
            row_roles.push_back(role_names.at(static_cast<std::size_t>(board.at(x, y).role)));
        }
    }
    return {{"width", board.width()},
            {"height", board.height()},
            {"rows", std::move(rows)},
            {"roles", std::move(roles)},
            {"column_labels", board.column_labels},
            {"row_labels", board.row_labels}};
}

Json stat_json(const Stat& stat) {
    return {{"name", stat.name},
            {"value", stat.value},
            {"maximum", stat.maximum > 0 ? Json(stat.maximum) : Json()},
            {"text", stat.shown()}};
}

Json prompt_json(const Prompt& prompt) {
    constexpr std::array ask_names{"command", "number", "name"};
    Json json{{"asks", ask_names.at(static_cast<std::size_t>(prompt.asks))}, {"text", prompt.text}};
    if (prompt.asks == Ask::number) {
        json["minimum"] = prompt.minimum;
        json["maximum"] = prompt.maximum;
        json["default"] = prompt.suggestion ? Json(*prompt.suggestion) : Json();
    }
    return json;
}

Json action_json(const Action& action) {
    std::vector<std::string> keys = split(action.keys, ' ');
    std::erase(keys, "");
    return {{"command", action.command},
            {"label", action.label},
            {"keys", keys},
            {"hidden", action.hidden},
            {"quits", action.quits}};
}

Json score_json(const Score& score, bool is_assisted) {
    return {{"value", score.value},     {"outcome", name_of(score.outcome)},
            {"ranked", score.ranked},   {"assisted", is_assisted},
            {"variant", score.variant}, {"details", details_object(score.details)}};
}

Json lines_of_kind(const std::deque<Text>& texts, TextKind kind) {
    std::string joined;
    for (const Text& text : texts) {
        joined += text.kind == kind ? gamehost::to_plain(text) : "";
    }
    return split(joined, '\n');
}

}  // namespace

void TurnReport::add(const session::View& view) {
    step_ = view.step;
    is_assisted_ = view.assisted;
    awaits_player_ = view.step.next.waits() && !view.prompt_is_answered;
    for (const Block& block : step_.frame.blocks) {
        const auto* text = std::get_if<Text>(&block.content);
        if (text != nullptr && block.is_for(Audience::visual)) {
            add_text(*text);
        }
    }
}

void TurnReport::add_error(std::string_view message) {
    add_text({std::string{message}, TextKind::error});
}

void TurnReport::add_text(const Text& text) {
    texts_.push_back(text);
    text_bytes_ += sizeof text + text.lines.size();
    while (text_bytes_ > most_text_bytes) {
        text_bytes_ -= sizeof text + texts_.front().lines.size();
        texts_.pop_front();
    }
}

std::string TurnReport::take_line() {
    Json boards = Json::array();
    Json status = Json::array();
    for (const Block& block : step_.frame.blocks) {
        if (!block.is_for(Audience::visual)) {
            continue;
        }
        if (const auto* board = std::get_if<Board>(&block.content)) {
            boards.push_back(board_json(*board));
        } else if (const auto* stats = std::get_if<Status>(&block.content)) {
            std::ranges::transform(*stats, std::back_inserter(status), stat_json);
        }
    }
    Json actions = Json::array();
    std::ranges::transform(step_.frame.actions, std::back_inserter(actions), action_json);
    const auto* prompt = step_.frame.find<Prompt>();

    const Json line{{"over", step_.next.is_over()},
                    {"text", lines_of_kind(texts_, TextKind::narration)},
                    {"errors", lines_of_kind(texts_, TextKind::error)},
                    {"hints", lines_of_kind(texts_, TextKind::hint)},
                    {"boards", std::move(boards)},
                    {"status", std::move(status)},
                    {"prompt", prompt != nullptr ? prompt_json(*prompt) : Json()},
                    {"actions", std::move(actions)},
                    {"score", score_json(step_.score, is_assisted_)}};
    texts_.clear();
    text_bytes_ = 0;
    return line.dump() + '\n';
}

}  // namespace host::ui
