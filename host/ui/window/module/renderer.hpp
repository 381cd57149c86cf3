// Turns a canvas into pixels.
#pragma once

#include "ui/visual/canvas.hpp"
#include "ui/window/module/board_renderer.hpp"

namespace host::ui::window {

/// How a window's pixels are divided into tiles. A larger window has larger text.
struct Grid {
    static Grid for_window(Size pixels);

    [[nodiscard]] Rect pixels_of(Rect area) const {
        return {origin.x + area.x * tile.width, origin.y + area.y * tile.height,
                area.width * tile.width, area.height * tile.height};
    }

    Size tiles{};
    // In pixels.
    Size tile{};
    Point origin{};
};

class Renderer {
public:
    explicit Renderer(const std::string& font_file) : fonts_{font_file} {}

    void draw(SDL_Surface* target, const Grid& grid, const visual::Canvas& canvas);

private:
    void draw_panel(Rect area);
    /// Draws what goes behind, or in place of, a row of tiles that are alike.
    void draw_run(Rect area, const visual::Tile& tile);
    void draw_text(const visual::Canvas& canvas, int y);
    /// The colour of a style's text, which can be read on all that it is drawn on.
    [[nodiscard]] Colour ink_of(visual::Style style) const;

    Fonts fonts_;
    visual::Palette palette_;
    Brush brush_;
    Grid grid_;
    BoardRenderer boards_{brush_, fonts_, palette_};
};

}  // namespace host::ui::window
