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

Json action_json(const Action& action) {
    std::vector<std::string> keys = split(action.keys, ' ');
    std::erase(keys, "");
    return {{"command", action.command}, {"label", action.label}, {"keys", keys},
            {"hidden", action.hidden},   {"quits", action.quits}, {"refusable", action.refusable}};
}

Json click_json(const Action& click) {
    return click.command.empty() ? Json() : action_json(click);
}

/// Adds one part of the cells' looks as `json[name][y][x]`, if any cell has that part.
template <typename Part>
void add_looks(Json& json, const char* name, const Board& board, const Part& part_of) {
    const auto has_part = [&](const Look& look) { return part_of(look) != part_of(Look{}); };
    if (std::ranges::none_of(board.looks(), has_part)) {
        return;
    }
    Json& rows = json[name];
    for (int y = 0; y < board.height(); ++y) {
        Json& row = rows.emplace_back(Json::array());
        for (int x = 0; x < board.width(); ++x) {
            row.push_back(part_of(board.look(x, y)));
        }
    }
}

Json board_json(const Board& board) {
    Json rows = Json::array();
    Json roles = Json::array();
    for (int y = 0; y < board.height(); ++y) {
        rows.push_back(gamehost::row_text(board, y));
        Json& row_roles = roles.emplace_back(Json::array());
        for (int x = 0; x < board.width(); ++x) {
            row_roles.push_back(name_of(board.at(x, y).role));
        }
    }
    Json json{{"width", board.width()},
              {"height", board.height()},
              {"rows", std::move(rows)},
              {"roles", std::move(roles)},
              {"column_labels", board.column_labels},
              {"row_labels", board.row_labels},
              {"title", board.title},
              {"grid", board.grid},
              {"click", click_json(board.click)},
              {"second_click", click_json(board.second_click)}};
    add_looks(json, "labels", board, [](const Look& look) { return look.label; });
    add_looks(json, "inks", board, [](const Look& look) { return name_of(look.ink); });
    add_looks(json, "fills", board, [](const Look& look) { return name_of(look.fill); });
    add_looks(json, "shapes", board, [](const Look& look) { return name_of(look.shape); });
    add_looks(json, "marked", board, [](const Look& look) { return look.marked; });
    return json;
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

Json frame_json(const Frame& frame, Next next, const Score& score, const std::deque<Text>& texts,
                bool is_assisted, std::optional<Seat> turn) {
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

    Json line{{"over", next.is_over()},
              {"text", lines_of_kind(texts, TextKind::narration)},
              {"errors", lines_of_kind(texts, TextKind::error)},
              {"hints", lines_of_kind(texts, TextKind::hint)},
              {"boards", std::move(boards)},
              {"status", std::move(status)},
              {"prompt", prompt != nullptr ? prompt_json(*prompt) : Json()},
              {"actions", std::move(actions)},
              {"score", score_json(score, is_assisted)},
              {"headline", next.is_over() ? score.headline : ""}};
    if (turn) {
        line["turn"] = name_of(*turn);
    }
    return line;
}

}  // namespace host::ui
