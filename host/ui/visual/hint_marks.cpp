#include "ui/visual/hint_marks.hpp"

#include "ui/visual/board_cursor.hpp"

#include <algorithm>

namespace host::ui::visual {

std::optional<BoardCell> mark_hint(ShownRun& run, const session::GivenHint& hint, bool has_colour) {
    run.notices.clear();
    run.add_notice(hint.message, hint.command.empty() ? Style::warning : Style::good);
    run.hinted_command = hint.command;
    run.assisted = run.assisted || hint.is_help;

    std::optional<BoardCell> first;
    for (const auto& [number, x, y] : hint.cells) {
        const auto index = std::ranges::find(run.board_numbers, number) - run.board_numbers.begin();
        if (index == std::ssize(run.boards)) {
            continue;
        }
        if (Board& board = run.boards[static_cast<std::size_t>(index)]; board.contains(x, y)) {
            const BoardCell cell{static_cast<int>(index), {x, y}};
            // Green invites a click, which would set off a mine that is to be flagged.
            const bool is_second_click = command_of_click(run, cell, true) == hint.command;
            Look& look = board.look(x, y);
            look.fill = is_second_click ? Color::orange : Color::green;
            look.marked = look.marked || !has_colour;
            first = first.value_or(cell);
        }
    }
    return first;
}

}  // namespace host::ui::visual
