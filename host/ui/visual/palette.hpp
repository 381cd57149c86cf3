// The colours of each theme, and the rule that keeps any ink readable on any fill.
#pragma once

#include "ui/visual/theme.hpp"
#include "ui/visual/tile.hpp"

#include <array>
#include <cstdint>

namespace host::ui::visual {

/// 0xRRGGBB.
using Colour = std::uint32_t;

inline constexpr Colour pure_black = 0x000000;
inline constexpr Colour pure_white = 0xffffff;

constexpr std::uint8_t channel(Colour colour, unsigned shift) {
    return static_cast<std::uint8_t>(colour >> shift);
}

/// As WCAG 2 defines it: 1 for equal colours, and 21 for black and white.
double contrast(Colour one, Colour other);

/// Whether white stands out from it more than black does.
bool is_dark(Colour colour);

/// `from` when `share` is 0, and `to` when it is 1.
Colour mix(Colour from, Colour to, double share);

/// The tone of a style's text.
Tone tone_of(Style style);

struct Palette {
    [[nodiscard]] Colour operator[](Tone tone) const {
        return colours.at(static_cast<std::size_t>(tone));
    }

    /// The colour of `ink`, made as much lighter or darker as `least_contrast` with `ground` needs.
    /// With no ink it is white or black. Either way the contrast is at least 4.5 to 1.
    [[nodiscard]] Colour ink_on(Tone ink, Colour ground) const;

    std::array<Colour, tone_count> colours{};
    double least_contrast = 4.5;
};

Palette palette_of(Theme theme);

}  // namespace host::ui::visual
