// A frame on a canvas, and a canvas as text.
#pragma once

#include "core/unicode.hpp"
#include "ui/visual/game_screen.hpp"

#include <string>

namespace host::ui::visual {

/// The rows, each without trailing spaces and with a line feed.
inline std::string text_of(const Canvas& canvas) {
    std::u32string text;
    for (int y = 0; y < canvas.size().height; ++y) {
        for (int x = 0; x < canvas.size().width; ++x) {
            text.append(1, canvas.at({x, y}).glyph).append(canvas.marks_at({x, y}));
        }
        text.erase(text.find_last_not_of(std::u32string{U' ', U'\0'}) + 1).push_back(U'\n');
    }
    std::erase(text, U'\0');
    return to_utf8(text);
}

inline constexpr Abilities as_window{.shapes = true, .tile = {10, 22}};

inline ShownRun run_of(Frame frame) {
    const About game{.id = "demo", .title = "Demo", .summary = "A game for tests."};
    ShownRun run;
    run.update({game, {.frame = std::move(frame)}});
    return run;
}

inline Canvas canvas_of(const ShownRun& run, Size size = {80, 24}, Abilities abilities = {}) {
    Canvas canvas{size, abilities};
    GameScreen{}.draw_play(canvas, run);
    return canvas;
}

inline std::string played(Frame frame, Size size = {80, 24}, Abilities abilities = {}) {
    return text_of(canvas_of(run_of(std::move(frame)), size, abilities));
}

}  // namespace host::ui::visual
