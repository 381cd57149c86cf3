// Games and scores as other programs get them, alike from the command line and from the server.
#pragma once

#include "core/model.hpp"
#include "scores/row.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>

namespace host::ui {

nlohmann::ordered_json game_as_json(const About& game);

/// The columns of the view high_scores or standings.
nlohmann::ordered_json score_as_json(const scores::Row& row);

nlohmann::ordered_json scores_as_json(std::span<const scores::Row> rows);

}  // namespace host::ui
