// The seven shapes, and where the squares of a piece are as it moves and turns.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace blocks {

/// A column and a row, from the top left.
struct Place {
    int x = 0;
    int y = 0;

    Place operator+(Place other) const { return {x + other.x, y + other.y}; }
    bool operator==(const Place&) const = default;
};

/// Each shape is named by the letter that it looks like.
enum class Kind : std::uint8_t { i, j, l, o, s, t, z };
inline constexpr std::array kinds{Kind::i, Kind::j, Kind::l, Kind::o, Kind::s, Kind::t, Kind::z};

/// A shape as it is dealt, in the square box within which it turns.
struct Form {
    int box = 0;
    std::array<Place, 4> squares{};
};

inline constexpr std::array<Form, kinds.size()> forms{{
    {4, {{{0, 1}, {1, 1}, {2, 1}, {3, 1}}}},  // I
    {3, {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}},  // J
    {3, {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}}},  // L
    {2, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},  // O
    {3, {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}}},  // S
    {3, {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}}},  // T
    {3, {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}},  // Z
}};

struct Piece {
    Kind kind = Kind::i;
    /// The top left of its box.
    Place corner{};
    /// Quarter turns clockwise, from 0 to 3.
    int turns = 0;

    /// A piece as it is dealt: at the top, in the middle of so many columns.
    static Piece centred(Kind kind, int columns) {
        return {kind, {(columns - Piece{kind}.form().box) / 2, 0}};
    }

    [[nodiscard]] const Form& form() const { return forms[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] Piece moved(Place by) const { return {kind, corner + by, turns}; }
    [[nodiscard]] Piece turned(int by) const { return {kind, corner, (turns + by + 4) % 4}; }

    [[nodiscard]] std::array<Place, 4> squares() const {
        std::array<Place, 4> places = form().squares;
        for (Place& place : places) {
            for (int turn = 0; turn < turns; ++turn) {
                place = {form().box - 1 - place.y, place.x};
            }
            place = place + corner;
        }
        return places;
    }
};

}  // namespace blocks
