// Text can be read on any background: its contrast, as WCAG 2 defines it, is at least 4.5 to 1.
#include "on_terminal.hpp"
#include "ui/terminal/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>

namespace test {
namespace {

using host::ui::terminal::Paint;
using host::ui::terminal::TerminalPalette;
using host::ui::visual::all_themes;
using host::ui::visual::Colour;
using host::ui::visual::Palette;
using host::ui::visual::palette_of;
using host::ui::visual::Style;
using host::ui::visual::Theme;
using host::ui::visual::Tone;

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

/// The tones from `first` to `last`.
std::vector<Tone> tones(Tone first, Tone last) {
    std::vector<Tone> all;
    for (auto tone = static_cast<int>(first); tone <= static_cast<int>(last); ++tone) {
        all.push_back(static_cast<Tone>(tone));
    }
    return all;
}

/// Checks every style, and every ink of a game or a role on every fill.
void expect_readable(int colours, Theme theme, Colour background, bool is_known) {
    SCOPED_TRACE(testing::Message{} << name_of(theme) << " in " << colours << " colours on "
                                    << std::hex << background << (is_known ? "" : ", unknown"));
    const TerminalPalette palette{{colours, is_known ? std::optional{background} : std::nullopt},
                                  theme};
    const auto expect = [&](Style style, Tone ink, Tone fill) {
        const Paint paint = palette.paint_of(style, ink, fill);
        const bool is_line = style == Style::outline || style == Style::track;
        EXPECT_GE(contrast_on(background, paint.ink, paint.fill),
                  is_line ? least_for_lines : least_for_text)
            << "style " << static_cast<int>(style) << ", ink " << static_cast<int>(ink) << ", fill "
            << static_cast<int>(fill);
        EXPECT_LT(std::max(paint.ink, paint.fill), colours);
    };
    for (int style = 0; style < static_cast<int>(Style::picture); ++style) {
        expect(static_cast<Style>(style), Tone::none, Tone::none);
    }
    std::vector<Tone> fills = tones(Tone::none, Tone::faint);
    fills.insert(fills.end(), {Tone::cursor, Tone::wall, Tone::cover, Tone::empty_tile});
    for (const Tone fill : fills) {
        for (const Tone ink : tones(Tone::none, Tone::faint)) {
            expect(Style::plain, ink, fill);
        }
    }
}

TEST(Contrast, ATerminalsOwnBackgroundMayBeBlackOrWhiteKnownOrNot) {
    for (const int colours : {0, 8, 16, 256}) {
        for (const Colour background : {black, white}) {
            expect_readable(colours, Theme::automatic, background, false);
            expect_readable(colours, Theme::automatic, background, true);
        }
    }
}

TEST(Contrast, ATerminalsOwnBackgroundMayBeTinted) {
    for (const Colour background : {0x2e3440U, 0x002b36U, 0x300a24U, 0x012456U, 0xfbf1c7U}) {
        expect_readable(256, Theme::automatic, background, true);
    }
}

TEST(Contrast, AChosenThemeIsReadableOnAnyTerminalBecauseItPaintsItsOwnPage) {
    for (const Theme theme : std::span{all_themes}.subspan(1)) {
        for (const int colours : {8, 16, 256}) {
            expect_readable(colours, theme, theme == Theme::light ? black : white, false);
        }
    }
}

TEST(Contrast, InTheWindowEveryInkOfEveryThemeIsReadableOnEveryFill) {
    for (const Theme theme : all_themes) {
        const Palette palette = palette_of(theme);
        for (const Colour ground : palette.colours) {
            for (const Tone ink : tones(Tone::none, Tone::title)) {
                EXPECT_GE(contrast(palette.ink_on(ink, ground), ground), least_for_text)
                    << name_of(theme) << ", ink " << static_cast<int>(ink) << " on " << std::hex
                    << ground;
            }
        }
        // The window suits its text to a key cap, and draws the same colour on the page and panels.
        for (const Tone ground : {Tone::page, Tone::panel}) {
            for (const Tone ink : tones(Tone::red, Tone::title)) {
                EXPECT_GE(contrast(palette.ink_on(ink, palette[Tone::key_cap]), palette[ground]),
                          theme == Theme::high_contrast ? 7 : least_for_text);
            }
        }
    }
}

TEST(Themes, WithEnoughColoursNoTwoOfAGamesFillsAreTheSame) {
    for (const Theme theme : all_themes) {
        const TerminalPalette palette{{256}, theme};
        std::set<short> fills;
        for (const Tone fill : tones(Tone::red, Tone::black)) {
            EXPECT_TRUE(fills.insert(palette.paint_of(Style::plain, Tone::none, fill).fill).second)
                << name_of(theme) << ", fill " << static_cast<int>(fill);
        }
    }
}

/// How far apart two colours are for an eye that has one kind of cone for both red and green, which
/// takes `red_share` of its light from red. Black and white are about 1.4 apart.
double distance_without_red_and_green(Colour one, Colour other, double red_share) {
    const auto yellow = [=](Colour colour) {
        return std::cbrt(std::lerp(luminance(colour & 0x00ff00U) / 0.7152,
                                   luminance(colour & 0xff0000U) / 0.2126, red_share));
    };
    const auto blue = [](Colour colour) { return std::cbrt(luminance(colour & 0xffU) / 0.0722); };
    return std::hypot(yellow(one) - yellow(other), blue(one) - blue(other));
}

TEST(Themes, ForColourBlindnessTheCommonColoursDifferWithoutRedAndGreen) {
    const auto least_distance = [](Theme theme) {
        const Palette palette = palette_of(theme);
        const std::array common{Tone::red, Tone::orange, Tone::yellow, Tone::green, Tone::blue};
        double least = 1;
        for (std::size_t one = 0; one < common.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                for (const double red_share : {0.11, 0.29}) {
                    least = std::min(
                        least, distance_without_red_and_green(
                                   palette[common.at(one)], palette[common.at(other)], red_share));
                }
            }
        }
        return least;
    };
    EXPECT_GT(least_distance(Theme::colour_blind), 0.15);
    EXPECT_LT(least_distance(Theme::dark), 0.15);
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
