#include "ui/visual/boards_view.hpp"

#include <algorithm>
#include <numeric>

namespace host::ui::visual {
namespace {

constexpr Size board_gap{2, 1};

/// Divides `length`, less the gaps, in proportion to what is `wanted`.
std::vector<int> share_out(std::vector<int> wanted, int length, int gap) {
    const int total = std::reduce(wanted.begin(), wanted.end());
    length = std::max(0, length - gap * (count_of(wanted) - 1));
    for (int& share : wanted) {
        share = share * length / total;
    }
    return wanted;
}

Arrangement arrange_in(std::size_t columns, std::span<const Board> boards, Size room,
                       const Abilities& abilities) {
    std::vector<int> widths(columns, 1);
    std::vector<int> heights((boards.size() + columns - 1) / columns, 1);
    // A lone board has all the room, whatever it wants.
    for (std::size_t index = 0; boards.size() > 1 && index < boards.size(); ++index) {
        constexpr Size ample{2000, 2000};
        const Size wanted = measure_board(boards[index], ample, abilities).tiles;
        widths[index % columns] = std::max(widths[index % columns], wanted.width);
        heights[index / columns] = std::max(heights[index / columns], wanted.height);
    }
    widths = share_out(std::move(widths), room.width, board_gap.width);
    heights = share_out(std::move(heights), room.height, board_gap.height);

    Arrangement whole;
    Point next;
    for (std::size_t index = 0; index < boards.size(); ++index) {
        if (index > 0 && index % columns == 0) {
            next = {0, whole.tiles.height + board_gap.height};
        }
        const auto [tiles, hidden] = measure_board(
            boards[index], {widths[index % columns], heights[index / columns]}, abilities);
        const Rect place{next.x, next.y, tiles.width, tiles.height};
        whole.places.push_back(place);
        whole.hidden += hidden;
        whole.tiles = {std::clamp(place.right(), whole.tiles.width, room.width),
                       std::clamp(place.bottom(), whole.tiles.height, room.height)};
        next.x = place.right() + board_gap.width;
    }
    return whole;
}

}  // namespace

Arrangement arrange(std::span<const Board> boards, Size room, const Abilities& abilities) {
    room = {std::max(0, room.width), std::max(0, room.height)};
    Arrangement best;
    for (std::size_t columns = boards.size(); columns > 0; --columns) {
        Arrangement tried = arrange_in(columns, boards, room, abilities);
        if (best.places.empty() || tried.hidden < best.hidden) {
            best = std::move(tried);
        }
        if (best.hidden == 0) {
            break;
        }
    }
    return best;
}

void BoardsView::draw(Canvas& canvas, Rect area, std::span<const Board> boards,
                      const Arrangement& arrangement) {
    area = area.centre(arrangement.tiles);
    corners_.resize(boards.size());
    for (std::size_t index = 0; index < boards.size(); ++index) {
        const Rect& place = arrangement.places[index];
        draw_board(canvas, {area.x + place.x, area.y + place.y, place.width, place.height},
                   boards[index], corners_[index]);
    }
}

}  // namespace host::ui::visual
