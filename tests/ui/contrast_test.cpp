// Text can be read on any background: its contrast, as WCAG 2 defines it, is at least 4.5 to 1.
#include "on_terminal.hpp"
#include "ui/terminal/palette.hpp"
#include "ui/window/module/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace test {
namespace {

using host::ui::terminal::Background;
using host::ui::visual::Colour;
using host::ui::visual::Style;

constexpr double least_for_text = 4.5;
constexpr double least_for_lines = 3;
constexpr Colour black = 0x000000;
constexpr Colour white = 0xffffff;

double luminance(Colour colour) {
    const auto light = [=](unsigned shift) {
        const double value = ((colour >> shift) & 0xffU) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0);
}

double contrast(Colour one, Colour other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Colour xterm_colour(int number) {
    constexpr std::array<Colour, 16> ansi{
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    constexpr std::array<Colour, 6> levels{0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    const auto place = static_cast<unsigned>(number);
    if (place >= 232) {
        return (8 + 10 * (place - 232)) * 0x010101;
    }
    const unsigned cube = place - 16;
    return place < 16
               ? ansi.at(place)
               : levels.at(cube / 36) << 16U | levels.at(cube / 6 % 6) << 8U | levels.at(cube % 6);
}

/// The terminal's own ink is taken to be black or white, whichever suits its background.
double contrast_on(Colour background, int ink, int fill) {
    const Colour usual = contrast(background, black) > contrast(background, white) ? black : white;
    return contrast(ink < 0 ? usual : xterm_colour(ink),
                    fill < 0 ? background : xterm_colour(fill));
}

void expect_readable(int colours, Background kind, Colour background) {
    const auto palette = host::ui::terminal::palette_for(colours, kind);
    EXPECT_EQ(palette.size(), host::ui::visual::style_count);
    for (const auto& [style, paint] : palette) {
        const bool is_line = style == Style::outline || style == Style::track;
        EXPECT_GE(contrast_on(background, paint.ink, paint.fill),
                  is_line ? least_for_lines : least_for_text)
            << "style " << static_cast<int>(style) << " of " << colours << " colours on "
            << std::hex << background;
        EXPECT_LT(std::max(paint.ink, paint.fill), colours);
    }
}

TEST(Contrast, EveryPaletteIsReadableOnBlackAndOnWhiteKnownOrNot) {
    for (const int colours : {0, 8, 16, 256}) {
        for (const Colour background : {black, white}) {
            expect_readable(colours, Background::unknown, background);
            expect_readable(colours, host::ui::terminal::background_of(background), background);
        }
    }
}

TEST(Contrast, ThePalettesOf256AreReadableOnTintedBackgroundsToo) {
    for (const Colour background :
         {0x1e1e1eU, 0x2e3440U, 0x002b36U, 0x300a24U, 0x012456U, 0xfdf6e3U, 0xeeeeeeU, 0xfbf1c7U}) {
        expect_readable(256, host::ui::terminal::background_of(background), background);
    }
}

TEST(Contrast, TheWindowsTextIsReadableOnAllThatItIsDrawnOn) {
    const host::ui::window::Palette palette;
    for (const auto& [style, ink] : palette.inks) {
        for (const Colour ground :
             {palette.page, palette.panel, palette.even_floor, palette.odd_floor}) {
            EXPECT_TRUE(ink == palette.outline || contrast(ink, ground) >= least_for_text)
                << std::hex << ink << " on " << ground;
        }
    }
    EXPECT_GE(contrast(palette.ink_of(Style::key), palette.key_cap), least_for_text);
    EXPECT_GE(contrast(palette.ink_of(Style::selected), palette.selection), least_for_text);
}

class OnBackground : public OnTerminal {
protected:
    /// The least contrast of any letter or digit on the screen.
    [[nodiscard]] double least_contrast(const PseudoTerminal& terminal, Colour background) const {
        double least = contrast(black, white);
        for (int place = 0; place < columns * rows; ++place) {
            const PseudoTerminal::Cell cell = terminal.cell({place % columns, place / columns});
            if (!cell.text.empty() && std::isalnum(static_cast<unsigned char>(cell.text[0])) != 0) {
                least = std::min(least, contrast_on(background, cell.ink, cell.fill));
            }
        }
        return least;
    }
};

TEST_F(OnBackground, ATerminalThatDoesNotReportItsColourIsReadableInBlackOrWhite) {
    const PseudoTerminal& terminal = start_maze();
    EXPECT_GE(least_contrast(terminal, white), least_for_text);
    EXPECT_GE(least_contrast(terminal, black), least_for_text);
}

TEST_F(OnBackground, AReportChangesThePaletteAndIsNoMove) {
    PseudoTerminal& terminal = start_maze();
    ASSERT_THAT(terminal.output(), testing::HasSubstr("\x1b]11;?"));
    for (const auto& [report, colour] : {std::pair{"\x1b]11;rgb:eeee/eeee/eeee\x1b\\", 0xeeeeeeU},
                                         {"\x1b]11;rgb:2e/34/40\a", 0x2e3440U}}) {
        const Colour background = colour;
        EXPECT_LT(least_contrast(terminal, background), least_for_text);
        terminal.type(report);
        terminal.await(
            [&] {
                return terminal.shows("q quit") &&
                       least_contrast(terminal, background) >= least_for_text;
            },
            "readable text");
        EXPECT_TRUE(terminal.shows("Moves  1"));
    }
}

}  // namespace
}  // namespace test
