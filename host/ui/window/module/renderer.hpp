// Turns a canvas into pixels.
#pragma once

#include "ui/visual/canvas.hpp"
#include "ui/window/module/fonts.hpp"
#include "ui/window/module/image.hpp"
#include "ui/window/module/palette.hpp"

#include <map>

namespace host::ui::window {

/// A tile's height over its width.
inline constexpr double tile_aspect = 2.2;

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
    void draw_board(const visual::BoardPicture& board);
    void draw_labels(const visual::BoardPicture& board, Rect squares, int side);
    void draw_square(Rect area, const gamehost::Cell& cell, bool is_odd);
    // These draw in the middle of `area`.
    void draw_glyph(Rect area, char32_t character, int width, Colour colour);
    void draw_lettering(Rect area, const Lettering& lettering);

    Fonts fonts_;
    Palette palette_;
    Brush brush_;
    Grid grid_;
    std::map<gamehost::Role, Image> sprites_;
    int sprite_side_ = 0;
};

}  // namespace host::ui::window
