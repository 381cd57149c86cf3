// Turns a board into pixels.
#pragma once

#include "ui/visual/canvas.hpp"
#include "ui/window/module/fonts.hpp"
#include "ui/window/module/sprites.hpp"

#include <map>

namespace host::ui::window {

class BoardRenderer {
public:
    BoardRenderer(Brush& brush, Fonts& fonts, const visual::Palette& palette)
        : brush_{brush}, fonts_{fonts}, palette_{palette} {}

    /// `origin` is where the canvas begins, and `tile` is the size of its tiles.
    void draw(const visual::BoardPicture& board, Point origin, Size tile);

private:
    void draw_labels(const visual::BoardPicture& board, Rect cells, Size tile);
    void draw_cell(Rect area, const visual::Appearance& cell, Colour ground);
    /// Draws a cell's fill, and returns the colour that the rest of it then stands on.
    Colour draw_fill(Rect area, const visual::Appearance& cell, Colour ground);
    /// Draws nothing, and returns false, if there is no such picture.
    bool draw_picture(Rect area, Sprite sprite);
    void draw_cell_text(Rect area, const visual::Appearance& cell, Colour colour);
    void draw_cursor(Rect area);

    Brush& brush_;
    Fonts& fonts_;
    const visual::Palette& palette_;
    std::map<Sprite, Image> sprites_;
};

}  // namespace host::ui::window
