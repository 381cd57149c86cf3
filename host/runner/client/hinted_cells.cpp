#include "runner/client/hinted_cells.hpp"

#include <gamehost/click.hpp>

#include <variant>

namespace host::runner {
namespace {

std::vector<const Board*> boards_in(const Frame& frame) {
    std::vector<const Board*> boards;
    for (const Block& block : frame.blocks) {
        if (const auto* board = std::get_if<Board>(&block.content)) {
            boards.push_back(board);
        }
    }
    return boards;
}

/// `is_wanted` is given a board and one of its cells.
template <typename IsWanted>
std::vector<HintedCell> cells_where(const Frame& frame, const IsWanted& is_wanted) {
    std::vector<HintedCell> cells;
    for (std::size_t index = 0; const Board* board : boards_in(frame)) {
        for (int y = 0; y < board->height(); ++y) {
            for (int x = 0; x < board->width(); ++x) {
                if (const HintedCell cell{index, x, y}; is_wanted(*board, cell)) {
                    cells.push_back(cell);
                }
            }
        }
        ++index;
    }
    return cells;
}

}  // namespace

std::vector<HintedCell> cells_that_send(const Frame& frame, std::string_view command) {
    return cells_where(frame, [&](const Board& board, const HintedCell& cell) {
        const auto sends = [&](const Action& click) {
            return !click.command.empty() &&
                   gamehost::v1_1::click_command(board, click, cell.x, cell.y) == command;
        };
        return sends(board.click) || sends(board.second_click);
    });
}

std::vector<HintedCell> cells_that_change(const Frame& before, const Frame& after) {
    const std::vector<const Board*> later = boards_in(after);
    return cells_where(before, [&](const Board& board, const HintedCell& cell) {
        const auto [index, x, y] = cell;
        return index < later.size() && later[index]->contains(x, y) &&
               board.at(x, y).role != Role::player && board.at(x, y) != later[index]->at(x, y);
    });
}

}  // namespace host::runner
