// Turns a picture into pixels.
#pragma once

#include "ui/window/module.hpp"
#include "ui/window/module/fonts.hpp"
#include "ui/window/module/image.hpp"

#include <map>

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
    explicit Renderer(const FontFiles& fonts) : typeface_{fonts} {}

    void draw(SDL_Surface* target, const Grid& grid, const Picture& picture);

private:
    void draw_panel(Rect area);
    /// Draws what goes behind, or in place of, a row of tiles that are alike.
    void draw_run(Rect area, const visual::Tile& tile);
    void draw_text(const Picture& picture, int y);
    void draw_board(const BoardData& board);
    void draw_labels(const BoardData& board, Rect squares, int side);
    void draw_square(Rect area, const gamehost::Cell& cell, bool is_odd);
    /// In the middle of `area`.
    void draw_glyph(Rect area, char32_t character, int width, Colour colour, bool is_bold = false);

    Typeface typeface_;
    Brush brush_;
    Grid grid_;
    std::map<gamehost::Role, Image> sprites_;
    int sprite_side_ = 0;
};

}  // namespace host::ui::window
