#include "ui/terminal/palette.hpp"

#include <initializer_list>

namespace host::ui::terminal {
namespace {

using enum visual::Style;

/// The colours of some styles. Each palette is the monochrome one, with a few of these laid over
/// it.
using Layer = std::initializer_list<Palette::value_type>;

constexpr Paint bolded{.emphasis = Emphasis::bold};
constexpr Paint dimmed{.emphasis = Emphasis::dim};
constexpr Paint reversed{.emphasis = Emphasis::reversed};

// clang-format off
const Layer monochrome{
    {plain, {}}, {faint, dimmed}, {strong, bolded}, {title, bolded}, {key, bolded},
    {selected, reversed}, {good, {}}, {warning, {}}, {bad, bolded}, {outline, dimmed},
    {track, dimmed}, {floor, dimmed}, {wall, {}}, {player, reversed}, {body, {}},
    {treasure, bolded}, {hazard, {}}, {enemy, bolded}, {shot, bolded}, {exit, bolded}};

// A style that has a fill of its own reads the same on any background.
const Layer fills_of_8{
    {selected, {0, 6}}, {wall, {7, 4}}, {player, {0, 6}}, {body, {0, 2}}, {treasure, {0, 3}},
    {hazard, {7, 1}}};
const Layer fills_of_256{
    {selected, {16, 38}}, {wall, {231, 60}}, {player, {16, 80}}, {body, {16, 30}},
    {treasure, {16, 220}}, {hazard, {16, 202}}};

// Of the ANSI colours, few can be read on a light background, and none on both kinds.
const Layer inks_of_8_on_dark{
    {title, {3}}, {key, {6}}, {good, {2}}, {warning, {3}}, {shot, {6}}, {exit, {2}}};
const Layer inks_of_16_on_dark{
    {title, {11}}, {bad, {9}}, {outline, {8}}, {track, {8}}, {floor, {8}}, {enemy, {9}}};

const Layer inks_of_256_on_dark{
    {faint, {247}}, {title, {214}}, {key, {38}}, {good, {71}}, {warning, {178}}, {bad, {210}},
    {outline, {244}}, {track, {244}}, {floor, {247}}, {enemy, {177}}, {shot, {45}}, {exit, {77}}};
const Layer inks_of_256_on_light{
    {faint, {241}}, {title, {94}}, {key, {25}}, {good, {22}}, {warning, {94}}, {bad, {124}},
    {outline, {244}}, {track, {244}}, {floor, {241}}, {enemy, {127}}, {shot, {26}}, {exit, {22}}};
// These are the only six of the 256 that have enough contrast with both black and white.
const Layer inks_of_256_on_either{
    {faint, {243}}, {key, {63}}, {good, {29}}, {warning, {98}}, {bad, {131}},
    {outline, {243}}, {track, {243}}, {floor, {243}}, {enemy, {163}}, {shot, {63}}, {exit, {29}}};
// clang-format on

/// A colour takes the place of emphasis, except in the title and on the small things of a board.
void lay_over(Palette& palette, Layer layer) {
    for (auto [style, paint] : layer) {
        paint.emphasis = style == title || style == enemy || style == shot || style == exit
                             ? Emphasis::bold
                             : Emphasis::none;
        palette[style] = paint;
    }
}

}  // namespace

Background background_of(visual::Colour colour) {
    const auto channel = [=](unsigned shift) { return (colour >> shift) & 0xffU; };
    const double brightness = 0.299 * channel(16) + 0.587 * channel(8) + 0.114 * channel(0);
    return brightness < 128 ? Background::dark : Background::light;
}

Palette palette_for(int colours, Background background) {
    const bool is_dark = background == Background::dark;
    Palette palette{monochrome};
    if (colours >= 256) {
        lay_over(palette, fills_of_256);
        lay_over(palette, background == Background::light ? inks_of_256_on_light
                          : is_dark                       ? inks_of_256_on_dark
                                                          : inks_of_256_on_either);
    } else if (colours >= 8) {
        lay_over(palette, fills_of_8);
        lay_over(palette, is_dark ? inks_of_8_on_dark : Layer{});
        lay_over(palette, is_dark && colours >= 16 ? inks_of_16_on_dark : Layer{});
    }
    return palette;
}

}  // namespace host::ui::terminal
