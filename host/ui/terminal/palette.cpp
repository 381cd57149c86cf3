#include "ui/terminal/palette.hpp"

#include <algorithm>

namespace host::ui::terminal {
namespace {

using visual::channel;
using visual::Style;
using visual::Theme;
using visual::Tone;

constexpr short first_fixed_colour = 16;
constexpr short full_count = 256;

/// How a style stands out where it has no colour.
Emphasis emphasis_of(Style style) {
    switch (style) {
        case Style::faint:
        case Style::outline:
        case Style::track: return Emphasis::dim;
        case Style::strong:
        case Style::title:
        case Style::key:
        case Style::bad: return Emphasis::bold;
        case Style::selected: return Emphasis::reversed;
        default: return Emphasis::none;
    }
}

/// Players choose their own ANSI colours, so a tone goes by its name and not by its value.
short ansi_number(Tone tone, Theme theme, int count) {
    const bool is_light = theme == Theme::light;
    const bool has_bright = count >= 16;
    const auto bright = [=](short number) {
        return static_cast<short>(has_bright ? number + 8 : number);
    };
    switch (tone) {
        case Tone::red: return 1;
        case Tone::pink: return bright(1);
        case Tone::green: return theme == Theme::colour_blind ? 6 : 2;
        case Tone::lime: return bright(theme == Theme::colour_blind ? 6 : 2);
        case Tone::orange:
        case Tone::brown: return 3;
        case Tone::yellow:
        case Tone::title: return bright(3);
        case Tone::navy:
        case Tone::cover:
        case Tone::wall: return 4;
        case Tone::blue: return bright(4);
        // Neither black nor the white of eight colours can be read on magenta.
        case Tone::purple: return has_bright ? 5 : 4;
        case Tone::magenta: return has_bright ? 13 : 1;
        case Tone::teal:
        case Tone::selection: return 6;
        case Tone::cyan: return bright(6);
        case Tone::sand: return 7;
        case Tone::white: return bright(7);
        case Tone::black: return 0;
        case Tone::gray:
        case Tone::faint:
        case Tone::line: return has_bright ? 8 : 7;
        case Tone::empty_tile: return is_light ? short{7} : bright(0);
        case Tone::page: return is_light ? bright(7) : short{0};
        default: return is_light ? short{0} : bright(7);
    }
}

/// How unlike two colours look. Hue counts for more than lightness, so that a colour stays one.
int unlikeness(Colour one, Colour other) {
    const auto gap = [=](unsigned shift) { return channel(one, shift) - channel(other, shift); };
    const int light = (3 * gap(16) + 6 * gap(8) + gap(0)) / 10;
    const int red = gap(16) - light;
    const int blue = gap(0) - light;
    return 3 * light * light + 2 * red * red + blue * blue;
}

/// Of the colours that are the same on every terminal of 256, the nearest that `is_allowed`.
std::optional<short> nearest(const TerminalColours& terminal, Colour wanted, auto is_allowed) {
    std::optional<short> best;
    int least = 0;
    for (short number = first_fixed_colour; number < full_count; ++number) {
        const int gap = unlikeness(terminal.of_number(number), wanted);
        if ((!best || gap < least) && is_allowed(number)) {
            best = number;
            least = gap;
        }
    }
    return best;
}

Theme suited_to(const TerminalColours& terminal) {
    return terminal.background && !visual::is_dark(*terminal.background) ? Theme::light
                                                                         : Theme::dark;
}

}  // namespace

Colour TerminalColours::of_number(short number) const {
    constexpr std::array<Colour, 6> levels{0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    constexpr unsigned first_grey = 232;
    const auto place = static_cast<unsigned>(number);
    if (place < ansi.size()) {
        return ansi.at(place);
    }
    if (place >= first_grey) {
        return (8 + 10 * (place - first_grey)) * 0x010101;
    }
    const unsigned cube = place - first_fixed_colour;
    return levels.at(cube / 36) << 16U | levels.at(cube / 6 % 6) << 8U | levels.at(cube % 6);
}

TerminalPalette::TerminalPalette(const TerminalColours& terminal, Theme theme)
    : terminal_{terminal},
      theme_{theme == Theme::automatic ? suited_to(terminal) : theme},
      palette_{visual::palette_of(theme_)},
      page_{theme == Theme::automatic ? Paint::usual : number_of(Tone::page)} {}

short TerminalPalette::number_of(Tone tone) const {
    return terminal_.count < full_count
               ? ansi_number(tone, theme_, terminal_.count)
               : nearest(terminal_, palette_[tone], [](short) { return true; }).value_or(0);
}

std::optional<short> TerminalPalette::readable_ink(Tone ink, short fill) const {
    const std::optional<Colour> ground =
        fill == Paint::usual ? terminal_.background : terminal_.of_number(fill);
    const double least = ink == Tone::line ? 3 : palette_.least_contrast;
    const auto is_readable = [&](short number) {
        const Colour colour = terminal_.of_number(number);
        return visual::contrast(colour, ground.value_or(visual::pure_black)) >= least &&
               visual::contrast(colour, ground.value_or(visual::pure_white)) >= least;
    };
    if (terminal_.count >= full_count) {
        const bool is_adjusted = ground && ink != Tone::line;
        return nearest(terminal_, is_adjusted ? palette_.ink_on(ink, *ground) : palette_[ink],
                       is_readable);
    }
    const short named = ansi_number(ink, theme_, terminal_.count);
    for (const short number : {named, static_cast<short>(named ^ 8)}) {
        if (ink != Tone::none && number < terminal_.count && is_readable(number)) {
            return number;
        }
    }
    return std::nullopt;
}

Paint TerminalPalette::paint_of(Style style, Tone ink, Tone fill) const {
    if (terminal_.count < 8) {
        return {.emphasis = emphasis_of(style)};
    }
    if (fill == Tone::none && style != Style::picture) {
        ink = ink == Tone::none ? visual::tone_of(style) : ink;
        fill = style == Style::selected ? Tone::selection : Tone::none;
    }
    Paint paint{.fill = fill == Tone::none ? page_ : number_of(fill)};
    if (style == Style::picture) {
        paint.ink = ink == Tone::none ? Paint::usual : number_of(ink);
        return paint;
    }
    // The few colours that can be read on both black and white are too dull for a title.
    const bool prefers_usual =
        ink == Tone::text || ink == Tone::strong || (ink == Tone::title && !terminal_.background);
    const std::optional<short> readable =
        paint.fill == Paint::usual && prefers_usual ? std::nullopt : readable_ink(ink, paint.fill);
    if (!readable && paint.fill == Paint::usual) {
        return {.emphasis = emphasis_of(style)};
    }
    const bool is_full = terminal_.count >= full_count;
    const short white = is_full ? short{231} : ansi_number(Tone::white, theme_, terminal_.count);
    const short black = is_full ? first_fixed_colour : short{0};
    paint.ink = readable                                           ? *readable
                : visual::is_dark(terminal_.of_number(paint.fill)) ? white
                                                                   : black;
    // Many terminals show the first eight colours in bold as the second eight.
    if ((style == Style::strong || style == Style::title) && paint.ink >= 8) {
        paint.emphasis = Emphasis::bold;
    }
    return paint;
}

}  // namespace host::ui::terminal
