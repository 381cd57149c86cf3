#include "ui/window/module/image.hpp"

#include "ui/window/module/figures.hpp"

#include <SDL_surface.h>

#include <algorithm>

namespace host::ui::window {
namespace {

void blend(const Image& image, Rect part, SDL_Surface* target, Point corner, Colour tint) {
    if (image) {
        const SDL_Rect from{part.x, part.y, part.width, part.height};
        SDL_Rect to{corner.x, corner.y, 0, 0};
        SDL_SetSurfaceColorMod(image.get(), channel(tint, 16), channel(tint, 8), channel(tint, 0));
        SDL_BlitSurface(image.get(), &from, target, &to);
    }
}

}  // namespace

void FreeImage::operator()(SDL_Surface* image) const {
    SDL_FreeSurface(image);
}

Image make_image(Size size) {
    return Image{
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_ARGB8888)};
}

Size size_of(const Image& image) {
    return image ? Size{image->w, image->h} : Size{};
}

Image shrink_to_width(Image image, int width) {
    // A step blends only neighbouring pixels, so one of more than a half would skip some.
    while (image && image->w > std::max(1, width)) {
        const int next = std::max(width, (image->w + 1) / 2);
        Image smaller = make_image({next, std::max(1, image->h * next / image->w)});
        SDL_SoftStretchLinear(image.get(), nullptr, smaller.get(), nullptr);
        image = std::move(smaller);
    }
    return image;
}

void Brush::fill(Rect area, Colour colour) {
    const SDL_Rect rect{area.x, area.y, area.width, area.height};
    SDL_FillRect(
        target_, &rect,
        SDL_MapRGB(target_->format, channel(colour, 16), channel(colour, 8), channel(colour, 0)));
}

void Brush::fill_rounded(Rect area, int radius, Colour colour) {
    radius = std::max(0, std::min({radius, area.width / 2, area.height / 2}));
    fill(area.inset(radius, 0), colour);
    fill(area.inset(0, radius), colour);
    Image& round = discs_[radius];
    if (!round) {
        round = draw_layers({{disc({0, 0}, 1), visual::pure_white}}, 2 * radius);
    }
    for (const int down : {0, 1}) {
        for (const int across : {0, 1}) {
            blend(round, {across * radius, down * radius, radius, radius}, target_,
                  {area.x + across * (area.width - radius), area.y + down * (area.height - radius)},
                  colour);
        }
    }
}

void Brush::shade(Colour colour) {
    const Image translucent_row = make_image({target_->w, 1});
    SDL_FillRect(translucent_row.get(), nullptr, 0x99000000U | colour);
    for (int y = 0; y < target_->h; ++y) {
        stamp(translucent_row, {0, y});
    }
}

void Brush::stamp(const Image& image, Point corner) {
    const Size size = size_of(image);
    blend(image, {0, 0, size.width, size.height}, target_, corner, 0xffffff);
}

void Brush::stamp_in_middle(const Image& image, Rect area) {
    const Size size = size_of(image);
    stamp(image,
          {area.x + (area.width - size.width) / 2, area.y + (area.height - size.height) / 2});
}

}  // namespace host::ui::window
