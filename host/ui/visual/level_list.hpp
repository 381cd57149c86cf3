// Choosing one of a game's levels.
#pragma once

#include "session/levels.hpp"
#include "ui/visual/display.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace host::ui::visual {

/// Lets the player pick a level that can be played, and returns its number. The selection begins
/// at the first that is still to be won.
std::optional<std::int64_t> choose_level(Display& display, std::string_view title,
                                         const std::vector<session::ListedLevel>& levels);

}  // namespace host::ui::visual
