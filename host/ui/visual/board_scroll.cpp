#include "ui/visual/board_scroll.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

std::optional<Point> find_player(const Board& board) {
    const auto found = std::ranges::find(board, Role::player, &Cell::role);
    if (found == board.end()) {
        return std::nullopt;
    }
    const int place = static_cast<int>(found - board.begin());
    return Point{place % board.width(), place / board.width()};
}

bool is_open_row(const Board& board, int y) {
    int open = 0;
    for (int x = 0; open < 2 && board.contains(x, y); ++x) {
        open += board.at(x, y).role == Role::wall ? 0 : 1;
    }
    return open > 1;
}

Rect players_room(const Board& board) {
    const std::optional<Point> player = find_player(board);
    if (!player || !is_open_row(board, player->y)) {
        return {};
    }
    int top = player->y;
    int bottom = player->y;
    while (is_open_row(board, top - 1)) {
        --top;
    }
    while (is_open_row(board, bottom)) {
        ++bottom;
    }
    return {0, top, board.width(), bottom - top};
}

/// The first of `total` cells to show, changed as little as keeps `followed` clear of the edges.
int scroll_axis(int first, int followed, int shown, int total) {
    const int margin = shown / 3;
    first = std::min(std::max(first, followed + margin + 1 - shown), followed - margin);
    return std::clamp(first, 0, total - shown);
}

}  // namespace

int rows_of_players_room(const Board& board) {
    return players_room(board).height;
}

Point scroll_board(const Board& board, Point corner, Size shown, std::optional<Point> cursor) {
    const Point middle{corner.x + shown.width / 2, corner.y + shown.height / 2};
    const Point followed = cursor ? *cursor : find_player(board).value_or(middle);
    corner = {scroll_axis(corner.x, followed.x, shown.width, board.width()),
              scroll_axis(corner.y, followed.y, shown.height, board.height())};
    if (const Rect room = players_room(board);
        room.contains(followed) && room.height <= shown.height) {
        corner.y = std::clamp(room.y - (shown.height - room.height + 1) / 2, 0,
                              board.height() - shown.height);
    }
    return corner;
}

}  // namespace host::ui::visual
