#include "ui/terminal/console_cells.hpp"

#include "platform/environment.hpp"

#include <algorithm>
#include <utility>

namespace host::ui::terminal {
namespace {

// A cell's attributes are its ink's colour, and four bits higher its background's.
constexpr WORD ink_bits = 0x0f;
constexpr WORD background_bits = 0xf0;

/// The console has red and blue the other way round.
WORD console_colour(int ansi) {
    const auto colour = static_cast<unsigned>(ansi);
    return static_cast<WORD>((colour & 0b1010U) | (colour & 1U) << 2U | (colour & 4U) >> 2U);
}

/// The console's table has its colours as 0xBBGGRR.
Colour from_table(COLORREF colour) {
    return (colour & 0xffU) << 16U | (colour & 0xff00U) | colour >> 16U;
}

WORD attributes_of(const Paint& paint, const ConsoleLook& look) {
    unsigned ink = paint.ink == Paint::usual ? look.usual & ink_bits : console_colour(paint.ink);
    unsigned fill = paint.fill == Paint::usual ? (look.usual & background_bits) >> 4U
                                               : console_colour(paint.fill);
    if (paint.emphasis == Emphasis::reversed) {
        std::swap(ink, fill);
    } else if (paint.emphasis == Emphasis::bold &&
               visual::is_dark(look.colours.of_number(
                   static_cast<short>(console_colour(static_cast<int>(fill)))))) {
        ink |= FOREGROUND_INTENSITY;
    }
    return static_cast<WORD>(fill << 4U | ink);
}

}  // namespace

ConsoleLook look_of(HANDLE screen) {
    constexpr wchar_t wide_glyph = L'\u4e00';
    DWORD written = 0;
    WriteConsoleW(screen, &wide_glyph, 1, &written, nullptr);
    CONSOLE_SCREEN_BUFFER_INFOEX facts{};
    facts.cbSize = sizeof facts;
    GetConsoleScreenBufferInfoEx(screen, &facts);
    TerminalColours colours{.count = platform::variable("NO_COLOR") ? 0 : 16};
    // Wine leaves the table all black when its console is a terminal.
    if (std::ranges::any_of(facts.ColorTable, [](COLORREF colour) { return colour != 0; })) {
        for (std::size_t ansi = 0; ansi < colours.ansi.size(); ++ansi) {
            colours.ansi.at(ansi) =
                from_table(facts.ColorTable[console_colour(static_cast<int>(ansi))]);
        }
    }
    colours.background =
        colours.ansi.at(console_colour((facts.wAttributes & background_bits) >> 4));
    return {.usual = facts.wAttributes,
            .colours = colours,
            .has_wide_cells = facts.dwCursorPosition.X == 2};
}

std::vector<CHAR_INFO> cells_of(std::span<const visual::Tile> row, const ConsoleLook& look,
                                visual::Theme theme) {
    constexpr wchar_t zero_width_space = L'\u200b';
    const TerminalPalette palette{look.colours, theme};
    std::vector<CHAR_INFO> cells;
    for (const visual::Tile& tile : row) {
        if (!tile.is_covered() || cells.empty()) {
            const wchar_t glyph = tile.glyph <= 0xffff ? static_cast<wchar_t>(tile.glyph) : L'?';
            cells.push_back(
                {{glyph}, attributes_of(palette.paint_of(tile.style, tile.ink, tile.fill), look)});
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
