#include "ui/json/listings.hpp"

#include "core/details_json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <iterator>

namespace host::ui {
namespace {

nlohmann::ordered_json option_json(const Option& option) {
    constexpr std::array kind_names{"number", "switch", "choice", "file", "level"};
    return {{"key", option.key},
            {"summary", option.summary},
            {"kind", kind_names.at(static_cast<std::size_t>(option.kind))},
            {"minimum", option.minimum},
            {"maximum", option.maximum},
            {"choices", option.choices},
            {"default", option.default_value ? nlohmann::ordered_json(*option.default_value)
                                             : nlohmann::ordered_json()}};
}

}  // namespace

nlohmann::ordered_json game_as_json(const About& game) {
    auto options = nlohmann::ordered_json::array();
    std::ranges::transform(game.options, std::back_inserter(options), option_json);
    return {{"id", game.id},
            {"title", game.title},
            {"summary", game.summary},
            {"version", game.version},
            {"rules_version", game.rules_version},
            {"tick_period_ms", game.tick_period_ms},
            {"best_score", name_of(game.score_order)},
            {"scores_layout", name_of(game.score_layout)},
            {"undo", name_of(game.undo)},
            {"transcript", game.transcript},
            {"options", std::move(options)}};
}

nlohmann::ordered_json score_as_json(const scores::Row& row) {
    nlohmann::ordered_json json{{"id", row.id},
                                {"game", row.game},
                                {"variant", row.variant},
                                {"rank", row.rank},
                                {"player", row.player},
                                {"score", row.score},
                                {"outcome", row.outcome},
                                {"assisted", row.assisted},
                                {"details", details_object(row.details)},
                                {"source", row.source()},
                                {"played_at", row.played_at}};
    if (row.attempts > 0) {
        json["attempts"] = row.attempts;
    }
    return json;
}

nlohmann::ordered_json scores_as_json(std::span<const scores::Row> rows) {
    auto array = nlohmann::ordered_json::array();
    std::ranges::transform(rows, std::back_inserter(array), score_as_json);
    return array;
}

}  // namespace host::ui
