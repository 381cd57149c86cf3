#include "ui/visual/palette.hpp"

#include <algorithm>
#include <cmath>

namespace host::ui::visual {
namespace {

struct ToneColours {
    Colour dark;
    Colour light;
    Colour high_contrast;
    Colour colour_blind;
};

// In the order of Tone. The last column keeps its colours apart by lightness and from blue to
// yellow, which are the differences that a player sees who cannot tell red from green.
// clang-format off
constexpr std::array<ToneColours, tone_count> tone_colours{{
    {0xd5d9e8, 0x262a36, 0xffffff, 0xd5d9e8},  // none
    {0xf2555a, 0xdc2f35, 0xff5f5f, 0xd55e00},  // red
    {0xf98a26, 0xf5861a, 0xff8700, 0xf0a500},  // orange
    {0xf9cf4a, 0xf7cb3c, 0xffff00, 0xf8ee58},  // yellow
    {0xaadb50, 0x9fd23c, 0xafff00, 0xc4f5d8},  // lime
    {0x52bd68, 0x259a45, 0x00d700, 0x1fd0b8},  // green
    {0x1fa595, 0x12a594, 0x00d7af, 0x0f8580},  // teal
    {0x5ee0dc, 0x45c6f5, 0x00ffff, 0x8fdcff},  // cyan
    {0x4f8ff7, 0x2f74ee, 0x5fafff, 0x3d85ff},  // blue
    {0x122890, 0x122890, 0x0000af, 0x122890},  // navy
    {0x9868e6, 0x8450d6, 0xaf87ff, 0x8a55d0},  // purple
    {0xdd66dd, 0xcf45c4, 0xff5fff, 0xcc79a7},  // magenta
    {0xfba9d2, 0xf9a3cd, 0xffafd7, 0xffcce6},  // pink
    {0xb0702f, 0xa5642a, 0x873f00, 0x855410},  // brown
    {0xf0d5ac, 0xf0d3a2, 0xffd7af, 0xd9cba0},  // sand
    {0x84878f, 0xa5a7ad, 0xa8a8a8, 0x84878f},  // gray
    {0xf4f4f6, 0xe9e9ed, 0xffffff, 0xf4f4f6},  // white
    {0x050507, 0x16161a, 0x262626, 0x050507},  // black
    {0xd5d9e8, 0x262a36, 0xffffff, 0xd5d9e8},  // text
    {0x9498a3, 0x686a70, 0xc6c6c6, 0x9498a3},  // faint
    {0xffffff, 0x000000, 0xffffff, 0xffffff},  // strong
    {0xffbb45, 0x9a5400, 0xffff00, 0xffbb45},  // title
    {0x353a50, 0xcfccc4, 0xa8a8a8, 0x353a50},  // line
    {0x12141c, 0xfbfaf7, 0x000000, 0x12141c},  // page
    {0x1c1f2c, 0xffffff, 0x000000, 0x1c1f2c},  // panel
    {0x272c3f, 0xe7e6e2, 0x303030, 0x272c3f},  // key_cap
    {0x145560, 0xb9e2f8, 0x0000af, 0x14508c},  // selection
    {0xffeeb0, 0x1646c8, 0xffffff, 0xffffff},  // cursor
    {0x1b1e2b, 0xf5f3ee, 0x000000, 0x1b1e2b},  // floor
    {0x1f2332, 0xefede6, 0x121212, 0x1f2332},  // odd_floor
    {0x0b0c12, 0xc4c5cc, 0x3a3a3a, 0x0b0c12},  // fog
    {0x565d86, 0x8088ad, 0xbcbcbc, 0x565d86},  // wall
    {0x4a5372, 0xb9c3dc, 0x585858, 0x4a5372},  // cover
    {0x2c3040, 0xdad8d3, 0x3a3a3a, 0x2c3040},  // empty_tile
}};
// clang-format on

double luminance(Colour colour) {
    static const auto lights = [] {
        std::array<double, 256> all{};
        for (std::size_t level = 0; level < all.size(); ++level) {
            const double value = static_cast<double>(level) / 255;
            all.at(level) =
                value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        }
        return all;
    }();
    return 0.2126 * lights.at(channel(colour, 16)) + 0.7152 * lights.at(channel(colour, 8)) +
           0.0722 * lights.at(channel(colour, 0));
}

Colour colour_in(Theme theme, const ToneColours& colours) {
    switch (theme) {
        case Theme::light: return colours.light;
        case Theme::high_contrast: return colours.high_contrast;
        case Theme::colour_blind: return colours.colour_blind;
        default: return colours.dark;
    }
}

}  // namespace

double contrast(Colour one, Colour other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

bool is_dark(Colour colour) {
    return contrast(colour, pure_white) > contrast(colour, pure_black);
}

Colour mix(Colour from, Colour to, double share) {
    Colour mixed = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double level = std::lerp(channel(from, shift), channel(to, shift), share);
        mixed |= static_cast<Colour>(std::lround(level)) << shift;
    }
    return mixed;
}

Tone tone_of(Style style) {
    switch (style) {
        case Style::faint: return Tone::faint;
        case Style::strong:
        case Style::selected: return Tone::strong;
        case Style::title: return Tone::title;
        case Style::key: return Tone::cyan;
        case Style::good: return Tone::green;
        case Style::warning: return Tone::yellow;
        case Style::bad: return Tone::red;
        case Style::outline:
        case Style::track: return Tone::line;
        default: return Tone::text;
    }
}

Colour Palette::ink_on(Tone ink, Colour ground) const {
    constexpr int steps = 25;
    const Colour farthest = is_dark(ground) ? pure_white : pure_black;
    for (int step = 0; ink != Tone::none && step < steps; ++step) {
        const Colour tried = mix((*this)[ink], farthest, static_cast<double>(step) / steps);
        if (contrast(tried, ground) >= least_contrast) {
            return tried;
        }
    }
    return farthest;
}

Palette palette_of(Theme theme) {
    Palette palette{.least_contrast = theme == Theme::high_contrast ? 7 : 4.5};
    std::ranges::transform(tone_colours, palette.colours.begin(),
                           [=](const ToneColours& colours) { return colour_in(theme, colours); });
    return palette;
}

}  // namespace host::ui::visual
