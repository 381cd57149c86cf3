// A picture of a whole screen, which any surface can show.
#pragma once

#include "core/model.hpp"
#include "ui/visual/appearance.hpp"
#include "ui/visual/geometry.hpp"
#include "ui/visual/target.hpp"
#include "ui/visual/text.hpp"
#include "ui/visual/theme.hpp"
#include "ui/visual/tile.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace host::ui::visual {

struct Abilities {
    /// If not, every glyph on the canvas is ASCII.
    bool unicode = true;
    /// If not, nothing on the canvas is told apart by colour alone.
    bool colour = true;
    /// It draws panels and boards itself, so they are not turned into tiles.
    bool shapes = false;
    /// A tile's size in pixels. Of a terminal, only the proportion is known.
    Size tile{1, 2};

    bool operator==(const Abilities&) const = default;
};

/// The part of a board that is in view, for a surface that draws shapes.
struct BoardPicture {
    /// Where the cells are, from the corner of the canvas. Its size is a multiple of `size`.
    Rect pixels{};
    Size size{};
    std::vector<Appearance> cells{};
    /// Empty, or a character for each column.
    std::u32string column_labels{};
    /// `label_width` characters for each row.
    std::u32string row_labels{};
    int label_width = 0;
    bool has_grid = false;
    bool has_outline = false;
    /// Counted from the first cell in view.
    std::optional<Point> cursor{};

    bool operator==(const BoardPicture&) const = default;
};

/// The boards are at the back, the panels cover them, and the tiles are in front. Whatever is drawn
/// outside the canvas is dropped.
class Canvas {
public:
    Canvas() = default;
    Canvas(Size size, Abilities abilities, Theme theme = Theme::automatic);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect area() const { return {0, 0, size_.width, size_.height}; }
    [[nodiscard]] const Abilities& abilities() const { return abilities_; }
    [[nodiscard]] Theme theme() const { return theme_; }

    /// Every tile, row by row from the top.
    [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
    [[nodiscard]] const Tile& at(Point point) const { return tiles_[index(point)]; }
    /// The code points that follow a tile's glyph in its character. On a surface without shapes,
    /// they are only marks that take no room.
    [[nodiscard]] std::u32string_view marks_at(Point point) const {
        return at(point).has_marks ? marks_.at(index(point)) : std::u32string_view{};
    }
    /// Whether a row is the same on another canvas of this size.
    [[nodiscard]] bool has_same_row(const Canvas& other, int y) const;
    /// Where text is being typed, if it is.
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }
    [[nodiscard]] std::span<const Rect> panels() const { return panels_; }
    [[nodiscard]] std::span<const BoardPicture> boards() const { return boards_; }
    /// What the last region that was added at a position leads to.
    [[nodiscard]] Target target_at(Position position) const;
    /// That region, or an empty one if there is none.
    [[nodiscard]] Region region_at(Position position) const;

    /// A wide glyph takes the next tile too, and one with no width is dropped.
    void put(Point point, char32_t glyph, Style style);
    void fill(Rect area, char32_t glyph, Style style);
    /// Gives what has been drawn in `area` other colours than those of its style.
    void colour(Rect area, Tone ink, Tone fill);

    /// Copies the tiles of `picture`, all of which must fit, to the right of `origin` and below it.
    void paste(Point origin, const Canvas& picture);

    /// Writes on the first row of `area`. A line that is too long ends in an ellipsis.
    void write(Rect area, const Line& line);
    /// Writes as many lines as fit.
    void write(Rect area, std::span<const Line> lines);

    /// Draws a box along the edge of `area`.
    void outline(Rect area);
    /// An empty box, which hides what was there.
    void panel(Rect area);

    /// Dims all that has been drawn, so that a panel stands out in front of it. None of it can be
    /// pointed at any more.
    void fade();

    void add_board(BoardPicture board) { boards_.push_back(std::move(board)); }
    void add_region(Rect area, const Target& target);
    void add_region(const Region& region) { regions_.push_back(region); }
    void set_cursor(Point point);

    bool operator==(const Canvas&) const = default;

private:
    [[nodiscard]] std::size_t index(Point point) const {
        const int position = point.y * size_.width + point.x;
        return static_cast<std::size_t>(position);
    }
    /// Puts `tile` in `count` places of a row, which are all on the canvas.
    void replace(Point first, const Tile& tile, int count = 1);
    /// Writes at the left of `row`, and removes what that takes.
    void write_span(Rect& row, const Span& span);
    void add_mark(Point after, char32_t mark);
    // The two ways to put a character of several code points in the tiles of `room`.
    void put_whole(Rect room, std::u32string_view parts, Style style);
    void put_parts(Rect room, std::u32string_view parts, Style style);

    Size size_{};
    Abilities abilities_{};
    Theme theme_ = Theme::automatic;
    std::vector<Tile> tiles_;
    /// By the index of their tile.
    std::map<std::size_t, std::u32string> marks_;
    std::optional<Point> cursor_;
    std::vector<Rect> panels_;
    std::vector<BoardPicture> boards_;
    std::vector<Region> regions_;
};

}  // namespace host::ui::visual
