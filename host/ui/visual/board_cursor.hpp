// The cursor with which the keyboard clicks a board's cells.
#pragma once

#include "ui/visual/shown_run.hpp"

#include <optional>
#include <string>

namespace host::ui::visual {

/// Moves the cursor to the next board that takes clicks.
inline constexpr Key cursor_key = Key::tab;

/// Whether some board takes clicks now.
bool takes_clicks(const ShownRun& run);

/// Whether the arrows belong to the game, so that the cursor shows only once it is asked for.
bool needs_arrows(const ShownRun& run);

/// What a click on a cell sends. Empty if its board takes no such click now.
std::string command_of_click(const ShownRun& run, BoardCell place, bool is_second);

/// What a binding sends. A click is made on the cell under the cursor.
std::string command_of(const ShownRun& run, const Binding& binding);

/// It keeps its place through steps that take no click. Each function updates ShownRun::cursor.
class BoardCursor {
public:
    /// Keeps it on a board that takes clicks, after a step.
    void follow(ShownRun& run);

    void move_to(ShownRun& run, BoardCell place);

    /// False if the key does not move it.
    bool press(ShownRun& run, Key key);

    /// Gives the arrows back to a game that needs them.
    void dismiss(ShownRun& run);

private:
    void change_board(ShownRun& run);

    std::optional<BoardCell> place_;
    bool is_asked_for_ = false;
};

}  // namespace host::ui::visual
