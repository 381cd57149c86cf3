#include "ui/terminal/console_cells.hpp"

#include "platform/environment.hpp"
#include "ui/visual/palette.hpp"

namespace host::ui::terminal {
namespace {

using visual::Style;

// A cell's attributes are its ink's colour, and four bits higher its background's.
constexpr WORD ink_bits = 0x0f;
constexpr WORD background_bits = 0xf0;

/// The console has red and blue the other way round.
WORD console_colour(int ansi) {
    const auto colour = static_cast<unsigned>(ansi);
    return static_cast<WORD>((colour & 0b1010U) | (colour & 1U) << 2U | (colour & 4U) >> 2U);
}

WORD attributes_of(Style style, const ConsoleLook& look) {
    const visual::Paint paint = visual::paint_of(style);
    const unsigned ink = look.usual & ink_bits;
    const unsigned background = look.usual & background_bits;
    if (look.has_colour && paint.basic != visual::Paint::usual) {
        const unsigned colour = console_colour(paint.basic);
        return static_cast<WORD>(paint.is_solid ? colour << 4U : background | colour);
    }
    if (style == Style::selected || style == Style::player) {
        return static_cast<WORD>(ink << 4U | background >> 4U);
    }
    const bool is_dark = (background & BACKGROUND_INTENSITY) == 0 && background != 0x70;
    return static_cast<WORD>(background | ink |
                             (paint.is_bold && is_dark ? FOREGROUND_INTENSITY : 0U));
}

}  // namespace

ConsoleLook look_of(HANDLE screen) {
    constexpr wchar_t wide_glyph = L'\u4e00';
    DWORD written = 0;
    WriteConsoleW(screen, &wide_glyph, 1, &written, nullptr);
    CONSOLE_SCREEN_BUFFER_INFO facts{};
    GetConsoleScreenBufferInfo(screen, &facts);
    return {.usual = facts.wAttributes,
            .has_colour = !platform::variable("NO_COLOR"),
            .has_wide_cells = facts.dwCursorPosition.X == 2};
}

std::vector<CHAR_INFO> cells_of(std::span<const visual::Tile> row, const ConsoleLook& look) {
    constexpr wchar_t zero_width_space = L'\u200b';
    std::vector<CHAR_INFO> cells;
    for (const visual::Tile& tile : row) {
        if (!tile.is_covered() || cells.empty()) {
            const wchar_t glyph = tile.glyph <= 0xffff ? static_cast<wchar_t>(tile.glyph) : L'?';
            cells.push_back({{glyph}, attributes_of(tile.style, look)});
            continue;
        }
        CHAR_INFO right_half = cells.back();
        if (right_half.Char.UnicodeChar == L'?') {
            right_half.Char.UnicodeChar = L' ';
        } else if (look.has_wide_cells) {
            cells.back().Attributes |= COMMON_LVB_LEADING_BYTE;
            right_half.Attributes |= COMMON_LVB_TRAILING_BYTE;
        } else {
            right_half.Char.UnicodeChar = zero_width_space;
        }
        cells.push_back(right_half);
    }
    return cells;
}

}  // namespace host::ui::terminal
