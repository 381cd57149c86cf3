// One line of the JSON front end, as docs/bots.md describes it.
#pragma once

#include "core/model.hpp"

#include <deque>
#include <optional>
#include <string>

namespace host::ui {

/// A JSON object and a line feed. `texts` are those of all the frames since the line before.
std::string json_line(const Frame& frame, Next next, const Score& score,
                      const std::deque<Text>& texts, bool is_assisted,
                      std::optional<Seat> turn = {});

}  // namespace host::ui
