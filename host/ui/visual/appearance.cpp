#include "ui/visual/appearance.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <array>

namespace host::ui::visual {
namespace {

static_assert(static_cast<int>(Tone::black) == static_cast<int>(Color::black));

Tone tone_of_role(Role role) {
    // In the order of Role.
    constexpr std::array tones{Tone::text, Tone::faint,  Tone::wall,   Tone::cyan,
                               Tone::teal, Tone::yellow, Tone::orange, Tone::magenta,
                               Tone::blue, Tone::green,  Tone::faint};
    return tones.at(static_cast<std::size_t>(role));
}

std::u32string text_of_glyph(const Cell& cell) {
    if (cell.glyph == U' ' || (cell.role == Role::floor && cell.glyph == U'.')) {
        return {};
    }
    return {display_width(cell.glyph) == 0 ? replacement_character : cell.glyph};
}

}  // namespace

Appearance appearance_of(const Board& board, int x, int y) {
    const Cell& cell = board.at(x, y);
    const Look& look = board.look(x, y);
    const bool has_label = !look.label.empty();
    Appearance seen{.shape = look.shape == Shape::none && has_label ? Shape::glyph : look.shape,
                    .role = cell.role,
                    .text = has_label ? to_code_points(look.label) : text_of_glyph(cell),
                    .text_width = std::max(
                        1, has_label ? display_width(look.label) : display_width(cell.glyph)),
                    .has_label = has_label,
                    .ink = static_cast<Tone>(look.ink),
                    .fill = static_cast<Tone>(look.fill),
                    .is_marked = look.marked,
                    .is_cover = cell.role == Role::fog && !board.click.command.empty()};
    const bool is_text = seen.shape == Shape::glyph || seen.shape == Shape::tile ||
                         (seen.shape == Shape::none && cell.role == Role::none);
    if (seen.ink == Tone::none && (!is_text || seen.fill == Tone::none)) {
        seen.ink = tone_of_role(cell.role);
    }
    if (seen.is_cover && seen.fill == Tone::none) {
        seen.fill = Tone::cover;
    }
    if (seen.is_raised() && seen.fill == Tone::none) {
        seen.fill = seen.shape == Shape::block ? seen.ink : Tone::empty_tile;
    }
    return seen;
}

}  // namespace host::ui::visual
