// The window's colours. It paints its own background, so they do not depend on the desktop's.
#pragma once

#include "ui/visual/tile.hpp"

#include <map>

namespace host::ui::window {

struct Palette {
    using Colour = visual::Colour;
    using Style = visual::Style;

    [[nodiscard]] Colour ink_of(Style style) const {
        return inks.at(inks.contains(style) ? style : Style::plain);
    }

    Colour page = 0x12141c;
    Colour panel = 0x1c1f2c;
    Colour outline = 0x30354a;
    Colour key_cap = 0x272c3f;
    Colour selection = 0x1e4a52;
    Colour fog = 0x0b0c12;
    Colour even_floor = 0x1b1e2b;
    Colour odd_floor = 0x1e2230;
    std::map<Style, Colour> inks{
        {Style::plain, 0xd5d9e8},    {Style::faint, 0x868ca6},   {Style::strong, 0xffffff},
        {Style::selected, 0xffffff}, {Style::title, 0xffc457},   {Style::key, 0x7ee8da},
        {Style::good, 0x6ad67a},     {Style::warning, 0xe8b65a}, {Style::bad, 0xff7a70},
        {Style::outline, outline},   {Style::track, outline}};
};

}  // namespace host::ui::window
