#include "ui/visual/boards_view.hpp"

#include "ui/visual/board_scroll.hpp"
#include "ui/visual/board_view.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace host::ui::visual {
namespace {

constexpr Size board_gap{2, 1};

/// Divides `length`, less the gaps. The small get what they want, and the large share the rest.
std::vector<int> share_out(const std::vector<int>& wanted, int length, int gap) {
    std::vector<std::size_t> order(wanted.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return wanted[index]; });
    std::vector<int> shares(wanted.size());
    int waiting = count_of(wanted);
    length = std::max(0, length - gap * (waiting - 1));
    for (const std::size_t index : order) {
        shares[index] = std::min(wanted[index], length / waiting--);
        length -= shares[index];
    }
    return shares;
}

}  // namespace

Arranger::Arranger(std::span<const Board> boards, const Abilities& abilities)
    : abilities_{abilities} {
    std::ranges::transform(boards, std::back_inserter(boards_), traits_of);
}

int Arranger::largest_side(Size room) const {
    const auto [least, greatest, step] = cell_sizes(abilities_);
    int fitting = least / step;
    for (int too_large = greatest / step + 1; fitting + 1 < too_large;) {
        const int middle = std::midpoint(fitting, too_large);
        (arrange(room, middle * step).hidden == 0 ? fitting : too_large) = middle;
    }
    return fitting * step;
}

Arrangement Arranger::arrange(Size room, int side) const {
    constexpr Size ample{100'000, 100'000};
    room = {std::max(0, room.width), std::max(0, room.height)};
    std::vector<Size> wanted;
    int tallest = 0;
    for (const BoardTraits& board : boards_) {
        wanted.push_back(fit_board(board, ample, side, abilities_).tiles);
        // A board that has to scroll needs a column for its scroll bar.
        wanted.back().width += wanted.back().height > room.height ? 1 : 0;
        tallest = std::max(tallest, wanted.back().height);
    }
    Arrangement best = arrange_up_to(std::min(tallest, room.height), wanted, room, side);
    for (const int height : {room.height, std::numeric_limits<int>::max()}) {
        if (best.hidden > 0 && boards_.size() > 1) {
            best = std::ranges::min(best, arrange_up_to(height, wanted, room, side), {},
                                    &Arrangement::hidden);
        }
    }
    return best;
}

Arrangement Arranger::arrange_up_to(int height, std::span<const Size> wanted, Size room,
                                    int side) const {
    std::vector<int> widths;
    std::vector<std::vector<int>> columns;
    int used = 0;
    for (const Size size : wanted) {
        used += board_gap.height + size.height;
        if (columns.empty() || used > height) {
            columns.emplace_back();
            widths.push_back(0);
            used = size.height;
        }
        columns.back().push_back(size.height);
        widths.back() = std::max(widths.back(), size.width);
    }
    widths = share_out(widths, room.width, board_gap.width);

    Arrangement whole;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        Point next{column == 0 ? 0 : whole.tiles.width + board_gap.width, 0};
        for (const int rows : share_out(columns[column], room.height, board_gap.height)) {
            const BoardFit fit =
                fit_board(boards_[whole.places.size()], {widths[column], rows}, side, abilities_);
            whole.places.push_back({next, fit});
            whole.hidden += fit.hidden();
            whole.tiles = {std::clamp(next.x + fit.tiles.width, whole.tiles.width, room.width),
                           std::clamp(next.y + fit.tiles.height, whole.tiles.height, room.height)};
            next.y += fit.tiles.height + board_gap.height;
        }
    }
    return whole;
}

void BoardsView::draw(Canvas& canvas, Rect area, std::span<const Board> boards,
                      const Arrangement& arrangement, std::optional<BoardCell> cursor) {
    area = area.centre(arrangement.tiles);
    corners_.resize(boards.size());
    for (std::size_t index = 0; index < boards.size(); ++index) {
        const auto& [origin, fit] = arrangement.places[index];
        BoardInView view{boards[index], fit, {.board = static_cast<int>(index)}};
        if (cursor && cursor->board == view.first.board) {
            view.cursor = cursor->cell;
        }
        if (fit.hidden() == 0) {
            corners_[index] = {};
        } else {
            corners_[index] = scroll_board(view.board, corners_[index], fit.shown, view.cursor);
        }
        view.first.cell = corners_[index];
        draw_board(canvas, {area.x + origin.x, area.y + origin.y}, view, cells_);
    }
}

}  // namespace host::ui::visual
