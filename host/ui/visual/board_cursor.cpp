#include "ui/visual/board_cursor.hpp"

#include <gamehost/click.hpp>

#include <algorithm>

namespace host::ui::visual {
namespace {

const Board& board_at(const ShownRun& run, int index) {
    return run.boards.at(static_cast<std::size_t>(index));
}

bool is_clickable(const ShownRun& run, int index) {
    // A click must never be taken for the player's name.
    return !run.playback && run.next.waits() && run.prompt.asks != Ask::name &&
           index < count_of(run.boards) &&
           !(board_at(run, index).click.command.empty() &&
             board_at(run, index).second_click.command.empty());
}

/// The middle of the first board that takes clicks, of those from `first` on.
std::optional<BoardCell> first_clickable(const ShownRun& run, int first) {
    for (int index = first; index < count_of(run.boards); ++index) {
        if (is_clickable(run, index)) {
            const Board& board = board_at(run, index);
            return BoardCell{index, {(board.width() - 1) / 2, (board.height() - 1) / 2}};
        }
    }
    return std::nullopt;
}

std::optional<Point> cursor_step(Key key, const Board& board) {
    switch (key) {
        case Key::left: return Point{-1, 0};
        case Key::right: return Point{1, 0};
        case Key::up: return Point{0, -1};
        case Key::down: return Point{0, 1};
        case Key::home: return Point{-board.width(), 0};
        case Key::end: return Point{board.width(), 0};
        case Key::page_up: return Point{0, -board.height()};
        case Key::page_down: return Point{0, board.height()};
        default: return std::nullopt;
    }
}

}  // namespace

bool takes_clicks(const ShownRun& run) {
    return first_clickable(run, 0).has_value();
}

bool needs_arrows(const ShownRun& run) {
    return run.wants_typing() || std::ranges::any_of(run.bindings, [](const Binding& binding) {
               return std::ranges::any_of(binding.keys, is_arrow);
           });
}

std::string command_of_click(const ShownRun& run, BoardCell place, bool is_second) {
    if (!is_clickable(run, place.board)) {
        return {};
    }
    const Board& board = board_at(run, place.board);
    return gamehost::v1_1::click_command(board, is_second ? board.second_click : board.click,
                                         place.cell.x, place.cell.y);
}

std::string command_of(const ShownRun& run, const Binding& binding) {
    return binding.board && run.cursor ? command_of_click(run, *run.cursor, binding.is_second_click)
                                       : binding.command;
}

void BoardCursor::follow(ShownRun& run) {
    run.cursor.reset();
    const auto place =
        place_ && is_clickable(run, place_->board) ? place_ : first_clickable(run, 0);
    if (!place) {
        return;
    }
    const Board& board = board_at(run, place->board);
    place_ = BoardCell{place->board,
                       {std::clamp(place->cell.x, 0, board.width() - 1),
                        std::clamp(place->cell.y, 0, board.height() - 1)}};
    if (is_asked_for_ || !needs_arrows(run)) {
        run.cursor = place_;
    }
}

void BoardCursor::move_to(ShownRun& run, BoardCell place) {
    place_ = place;
    follow(run);
}

bool BoardCursor::press(ShownRun& run, Key key) {
    if (key == cursor_key && takes_clicks(run)) {
        change_board(run);
        return true;
    }
    if (!run.cursor) {
        return false;
    }
    const auto [board, cell] = *run.cursor;
    const auto step = cursor_step(key, board_at(run, board));
    if (step) {
        move_to(run, {board, {cell.x + step->x, cell.y + step->y}});
    }
    return step.has_value();
}

void BoardCursor::dismiss(ShownRun& run) {
    is_asked_for_ = false;
    follow(run);
}

void BoardCursor::change_board(ShownRun& run) {
    const auto next = run.cursor ? first_clickable(run, run.cursor->board + 1) : place_;
    is_asked_for_ = next.has_value();
    if (next) {
        place_ = next;
    } else if (const auto first = first_clickable(run, 0);
               first && run.cursor && first->board != run.cursor->board) {
        place_ = first;
    }
    follow(run);
}

}  // namespace host::ui::visual
