// What a cell's glyph, role and look come to, on any surface.
#pragma once

#include "core/model.hpp"
#include "ui/visual/tile.hpp"

#include <string>

namespace host::ui::visual {

struct Appearance {
    /// With none, the cell is drawn as its role.
    Shape shape = Shape::none;
    Role role = Role::none;
    /// The label, or else the glyph. It is empty for a space, and for the dot of a bare floor.
    std::u32string text{};
    /// How many letters wide that is.
    int text_width = 0;
    bool has_label = false;
    /// None for text that only has to be readable on its fill.
    Tone ink = Tone::none;
    /// A tile or a block always has one.
    Tone fill = Tone::none;
    bool is_marked = false;
    /// It is fog on a board that takes clicks, and so looks like something to press.
    bool is_cover = false;

    /// Whether it is a square in its fill, which stands apart from its neighbours.
    [[nodiscard]] bool is_raised() const {
        return shape == Shape::tile || shape == Shape::block || is_cover;
    }

    /// Whether it has nothing on it but, perhaps, a mark.
    [[nodiscard]] bool is_bare() const {
        return shape == Shape::none && text.empty() && (role == Role::none || role == Role::floor);
    }

    bool operator==(const Appearance&) const = default;
};

Appearance appearance_of(const Board& board, int x, int y);

}  // namespace host::ui::visual
