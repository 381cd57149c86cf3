// Pixels, and the few ways in which the window puts colour on them.
#pragma once

#include "ui/visual/geometry.hpp"
#include "ui/visual/palette.hpp"

#include <cstdint>
#include <map>
#include <memory>

struct SDL_Surface;

namespace host::ui::window {

using visual::channel;
using visual::Colour;
using visual::Point;
using visual::Rect;
using visual::Size;

struct FreeImage {
    void operator()(SDL_Surface* image) const;
};

/// Null stands for an image with nothing in it.
using Image = std::unique_ptr<SDL_Surface, FreeImage>;

/// Makes a transparent image, with a 32-bit ARGB word for each pixel.
Image make_image(Size size);

Size size_of(const Image& image);

/// The same picture, scaled down if it is wider than `width`.
Image shrink_to_width(Image image, int width);

/// Draws on a window's pixels.
class Brush {
public:
    void begin(SDL_Surface* target) { target_ = target; }

    void fill(Rect area, Colour colour);
    void fill_rounded(Rect area, int radius, Colour colour);
    /// Fades all that has been drawn towards a colour.
    void shade(Colour colour);

    void stamp(const Image& image, Point corner);
    void stamp_in_middle(const Image& image, Rect area);

private:
    SDL_Surface* target_ = nullptr;
    /// White discs, by radius. Their quarters are the corners of rounded shapes.
    std::map<int, Image> discs_;
};

}  // namespace host::ui::window
