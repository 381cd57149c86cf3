// A frame as JSON, as docs/bots.md describes it.
#pragma once

#include "core/model.hpp"
#include "session/view.hpp"

#include <nlohmann/json_fwd.hpp>

#include <deque>
#include <optional>
#include <string>

namespace host::ui {

/// `texts` are those of all the steps since the frame before.
nlohmann::ordered_json frame_json(const Frame& frame, Next next, const Score& score,
                                  const std::deque<Text>& texts, bool is_assisted,
                                  std::optional<Seat> turn = {});

/// One step alone.
nlohmann::ordered_json frame_json(const session::View& view);

}  // namespace host::ui
