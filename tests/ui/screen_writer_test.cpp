// Pictures drawn one over another, as a real emulator shows them.
#include "ui/terminal/screen_writer.hpp"

#include "picture.hpp"
#include "support/pseudo_terminal.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <gamehost/random.hpp>

#include <array>
#include <clocale>
#include <cstdlib>

namespace host::ui::terminal {
namespace {

using visual::Canvas;
using visual::Style;
using visual::Tone;

constexpr visual::Size small_screen{14, 5};

void scribble(Canvas& canvas, gamehost::Random& random) {
    const auto one_of = [&](const auto& all) {
        return all.at(static_cast<std::size_t>(random.between(0, visual::count_of(all) - 1)));
    };
    constexpr std::array texts{"a b c", "    ", "山田", "e\u0301", "e\u0300x", "─░", "z"};
    constexpr std::array styles{Style::plain, Style::title, Style::faint, Style::selected};
    constexpr std::array fills{Tone::none, Tone::none, Tone::wall, Tone::red};
    for (int stroke = 0; stroke < 4; ++stroke) {
        const char* const text = one_of(texts);
        const int width = display_width(text);
        const visual::Rect area{random.between(0, small_screen.width - width),
                                random.between(0, small_screen.height - 1), width, 1};
        canvas.write(area, visual::styled(text, one_of(styles)));
        canvas.colour(area, Tone::none, one_of(fills));
    }
    canvas.set_cursor({random.between(-small_screen.width, small_screen.width - 1), 2});
}

void expect_paints(const test::PseudoTerminal& terminal, const Canvas& canvas,
                   const TerminalPalette& palette) {
    for (int place = 0; place < small_screen.width * small_screen.height; ++place) {
        const visual::Point point{place % small_screen.width, place / small_screen.width};
        const visual::Tile& tile = canvas.at(point);
        const Paint paint = palette.paint_of(tile.style, tile.ink, tile.fill);
        const test::PseudoTerminal::Cell cell = terminal.cell({point.x, point.y});
        if (!tile.is_covered()) {
            EXPECT_EQ(cell.fill, paint.fill) << place;
            EXPECT_EQ(cell.is_reversed, paint.emphasis == Emphasis::reversed) << place;
            EXPECT_TRUE(tile.glyph == U' ' || cell.ink == paint.ink) << place;
        }
    }
}

TEST(ScreenWriter, TheScreenEndsAsTheLastPictureWhateverCameBeforeIt) {
    setenv("TERM", "xterm-256color", 1);
    ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
    const test::Scratch scratch;
    for (unsigned seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        const TerminalPalette palette{
            {seed % 3 == 0 ? 0 : 256},
            seed % 3 == 1 ? visual::Theme::light : visual::Theme::automatic};
        ScreenWriter writer{terminfo(), palette};
        gamehost::Random random{seed};
        Canvas canvas{small_screen, {}};
        std::string bytes;
        for (unsigned picture = 0; picture <= seed; ++picture) {
            canvas = picture % 8 == 5 ? Canvas{small_screen, {}} : canvas;
            scribble(canvas, random);
            bytes += writer.draw(canvas);
        }
        EXPECT_EQ(writer.draw(canvas), "");

        test::write_text(scratch / "bytes", bytes);
        test::PseudoTerminal terminal{
            {.words = {"sh", "-c", "stty -onlcr; cat bytes; read line"}, .folder = scratch.path()},
            small_screen.width,
            small_screen.height};
        terminal.await([&] { return terminal.output() == bytes; }, "every byte");
        ASSERT_EQ(terminal.screen(), visual::text_of(canvas));
        expect_paints(terminal, canvas, palette);
        if (const auto cursor = canvas.cursor()) {
            EXPECT_EQ((visual::Point{terminal.cursor().column, terminal.cursor().row}), *cursor);
        }
    }
}

}  // namespace
}  // namespace host::ui::terminal
