#include "ui/json/step_json.hpp"

#include "core/details_json.hpp"
#include "core/words.hpp"

#include <gamehost/plain.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace host::ui {
namespace {

using Json = nlohmann::ordered_json;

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

std::string json_line(const Frame& frame, Next next, const Score& score,
                      const std::deque<Text>& texts, bool is_assisted) {
    Json boards = Json::array();
    Json status = Json::array();
    for (const Block& block : frame.blocks) {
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
    std::ranges::transform(frame.actions, std::back_inserter(actions), action_json);
    const auto* prompt = frame.find<Prompt>();

    const Json line{{"over", next.is_over()},
                    {"text", lines_of_kind(texts, TextKind::narration)},
                    {"errors", lines_of_kind(texts, TextKind::error)},
                    {"hints", lines_of_kind(texts, TextKind::hint)},
                    {"boards", std::move(boards)},
                    {"status", std::move(status)},
                    {"prompt", prompt != nullptr ? prompt_json(*prompt) : Json()},
                    {"actions", std::move(actions)},
                    {"score", score_json(score, is_assisted)}};
    return line.dump() + '\n';
}

}  // namespace host::ui
