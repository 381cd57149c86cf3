// Tiles as the cells of a Windows console.
#pragma once

#include "platform/windows/win32.hpp"
#include "ui/terminal/palette.hpp"

#include <span>
#include <vector>

namespace host::ui::terminal {

struct ConsoleLook {
    /// The attributes of the console's own text.
    WORD usual = 0;
    TerminalColours colours{};
    /// It counts a wide glyph as two cells. Wine counts one, though its terminal draws two.
    bool has_wide_cells = true;
};

/// `screen` is a new screen buffer, on which this writes.
ConsoleLook look_of(HANDLE screen);

/// A cell holds one unit of UTF-16, so marks are dropped and a glyph that needs two units is "?".
std::vector<CHAR_INFO> cells_of(std::span<const visual::Tile> row, const ConsoleLook& look,
                                visual::Theme theme);

}  // namespace host::ui::terminal
