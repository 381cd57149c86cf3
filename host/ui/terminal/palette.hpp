// A theme in the colours that a terminal or a console has.
#pragma once

#include "ui/visual/palette.hpp"

#include <array>
#include <optional>

namespace host::ui::terminal {

using visual::Colour;

enum class Emphasis { none, bold, dim, reversed };

struct Paint {
    /// The terminal's own colour for text, or for its background.
    static constexpr short usual = -1;

    // These are numbers in the terminal's table: the 16 ANSI colours, and then the rest of xterm's
    // 256.
    short ink = usual;
    short fill = usual;
    Emphasis emphasis = Emphasis::none;
};

/// What is known of a terminal's colours.
struct TerminalColours {
    [[nodiscard]] Colour of_number(short number) const;

    /// Fewer than 8 count as none.
    int count = 0;
    std::optional<Colour> background{};
    /// Few terminals tell, so these are xterm's.
    std::array<Colour, 16> ansi{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
};

class TerminalPalette {
public:
    TerminalPalette(const TerminalColours& terminal, visual::Theme theme);

    /// Its ink has a contrast of at least 4.5 to 1 with what is behind it, and a line has 3 to 1.
    /// On a background that is not known, that holds for both black and white.
    [[nodiscard]] Paint paint_of(visual::Style style, visual::Tone ink, visual::Tone fill) const;

private:
    [[nodiscard]] short number_of(visual::Tone tone) const;
    /// The readable colour that is most like `ink`, if there is one.
    [[nodiscard]] std::optional<short> readable_ink(visual::Tone ink, short fill) const;

    TerminalColours terminal_;
    visual::Theme theme_;
    visual::Palette palette_;
    short page_ = Paint::usual;
};

}  // namespace host::ui::terminal
