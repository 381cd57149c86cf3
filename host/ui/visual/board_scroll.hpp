// Which part of a large board is in view.
#pragma once

#include "core/model.hpp"
#include "ui/visual/geometry.hpp"

#include <optional>

namespace host::ui::visual {

/// How many rows the player's room has. A room is what lies between two walls that cross the whole
/// board, each with one door at most. It is 0 if there is no player, or if they are in a door.
int rows_of_players_room(const Board& board);

/// The first cell to show, changed from `corner` as little as keeps the cursor, or else the player,
/// clear of the edges. If the player's room fits, all of its rows are in view.
Point scroll_board(const Board& board, Point corner, Size shown, std::optional<Point> cursor);

}  // namespace host::ui::visual
