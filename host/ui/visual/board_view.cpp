#include "ui/visual/board_view.hpp"

#include "core/unicode.hpp"
#include "ui/visual/page.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

Rect cells_in(const BoardInView& view) {
    return {view.first.cell.x, view.first.cell.y, view.fit.shown.width, view.fit.shown.height};
}

std::u32string column_labels_of(const BoardInView& view) {
    const Rect shown = cells_in(view);
    std::u32string labels = to_code_points(view.board.column_labels);
    labels.resize(labels.empty() ? 0 : static_cast<std::size_t>(shown.right()), U' ');
    return labels.erase(0, static_cast<std::size_t>(shown.x));
}

/// The label of a row, aligned to the right.
std::string row_label_of(const BoardInView& view, int y) {
    const std::vector<std::string>& labels = view.board.row_labels;
    const auto row = static_cast<std::size_t>(y);
    return pad_left(row < labels.size() ? opening(labels[row], 64) : "",
                    view.fit.traits.row_label_width);
}

void draw_title(Canvas& canvas, Point origin, const BoardInView& view) {
    const BoardFit& fit = view.fit;
    const std::string title{opening(view.board.title, 200)};
    if (fit.title == BoardFit::Title::above) {
        canvas.write({origin.x + fit.outline.x, origin.y, fit.tiles.width - fit.outline.x, 1},
                     styled(title, Style::strong));
    } else if (fit.title == BoardFit::Title::in_outline && fit.outline.y < fit.inside.y) {
        const Line line = styled(" " + title + " ", Style::strong);
        const Rect top{origin.x + fit.inside.x, origin.y + fit.outline.y, fit.inside.width, 1};
        canvas.write(top.centre({width_of(line), 1}), line);
    }
}

/// Draws the sides of `outline` that lie around `inside`, and the lines that are `pitch` apart.
void draw_lines(Canvas& canvas, Rect outline, Rect inside, Size pitch) {
    // By row and then by column: at the start, within, at the end, and on no line.
    constexpr std::u32string_view pieces = U"╭┬╮─├┼┤─╰┴╯─│││ ";
    const auto kind = [](int place, int length, int step) {
        if (place == 0 || place == length + 1) {
            return place == 0 ? 0U : 2U;
        }
        return place % step == 0 ? 1U : 3U;
    };
    for (int y = outline.y; y < outline.bottom(); ++y) {
        const unsigned row = kind(y - inside.y + 1, inside.height, pitch.height);
        canvas.fill({outline.x, y, outline.width, 1}, pieces[4 * row + 3], Style::outline);
    }
    for (int x = outline.x; x < outline.right(); ++x) {
        const unsigned column = kind(x - inside.x + 1, inside.width, pitch.width);
        for (int y = outline.y; column != 3 && y < outline.bottom(); ++y) {
            const unsigned row = kind(y - inside.y + 1, inside.height, pitch.height);
            canvas.put({x, y}, pieces[4 * row + column], Style::outline);
        }
    }
}

void draw_as_text(Canvas& canvas, Point origin, const BoardInView& view, CellView& cell_view) {
    const BoardFit& fit = view.fit;
    const Rect shown = cells_in(view);
    const Rect inside = fit.inside.moved(origin);
    const Rect outline = fit.outline.moved(origin);
    if (outline != inside) {
        draw_lines(canvas, outline, inside,
                   fit.has_grid ? fit.pitch : Size{inside.width + 1, inside.height + 1});
    }
    if (outline.bottom() > inside.bottom()) {
        draw_scroll_bar(canvas, {inside.x, inside.bottom(), inside.width, 1}, shown.x, shown.width,
                        view.board.width());
    }
    draw_scroll_bar(canvas, {inside.right(), inside.y, 1, inside.height}, shown.y, shown.height,
                    view.board.height());

    const int line = fit.has_grid ? 1 : 0;
    const Size cell{fit.pitch.width - line, fit.pitch.height - line};
    int label_x = inside.x + (cell.width - 1) / 2;
    for (const char32_t label : column_labels_of(view)) {
        canvas.put({label_x, outline.y - 1}, label, Style::faint);
        label_x += fit.pitch.width;
    }
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const int top = inside.y + (y - shown.y) * fit.pitch.height;
        if (fit.traits.row_label_width > 0) {
            canvas.write({origin.x, top + (cell.height - 1) / 2, fit.traits.row_label_width, 1},
                         styled(row_label_of(view, y), Style::faint));
        }
        for (int x = shown.x; x < shown.right(); ++x) {
            const int left = inside.x + (x - shown.x) * fit.pitch.width;
            cell_view.draw(
                canvas,
                {{left, top, cell.width, cell.height}, fit.has_grid, view.cursor == Point{x, y}},
                appearance_of(view.board, x, y));
        }
    }
    // A grid's line counts as part of the cell before it.
    const Rect cells{inside.x, inside.y, inside.width + line, inside.height + line};
    canvas.add_region(region_of(cells, {1, 1}, view.first, fit.shown));
}

void draw_as_picture(Canvas& canvas, Point origin, const BoardInView& view) {
    const BoardFit& fit = view.fit;
    const Rect shown = cells_in(view);
    const Size tile = canvas.abilities().tile;
    const Rect inside = fit.inside.moved(origin);
    const Rect room{inside.x * tile.width, inside.y * tile.height, inside.width * tile.width,
                    inside.height * tile.height};
    BoardPicture picture{
        .pixels = room.centre({shown.width * fit.pitch.width, shown.height * fit.pitch.height}),
        .size = fit.shown,
        .column_labels = column_labels_of(view),
        .label_width = fit.traits.row_label_width,
        .has_grid = fit.has_grid,
        .has_outline = fit.has_grid || !fit.traits.has_own_edge};
    if (view.cursor && shown.contains(*view.cursor)) {
        picture.cursor = Point{view.cursor->x - shown.x, view.cursor->y - shown.y};
    }
    for (int y = shown.y; y < shown.bottom(); ++y) {
        std::u32string label = to_code_points(row_label_of(view, y));
        label.resize(static_cast<std::size_t>(picture.label_width), U' ');
        picture.row_labels += label;
        for (int x = shown.x; x < shown.right(); ++x) {
            picture.cells.push_back(appearance_of(view.board, x, y));
        }
    }
    canvas.add_region(region_of(picture.pixels, tile, view.first, fit.shown));
    canvas.add_board(std::move(picture));
}

}  // namespace

void draw_board(Canvas& canvas, Point origin, const BoardInView& view, CellView& cells) {
    if (view.fit.shown.width == 0 || view.fit.shown.height == 0) {
        return;
    }
    if (canvas.abilities().shapes) {
        draw_as_picture(canvas, origin, view);
    } else {
        draw_as_text(canvas, origin, view, cells);
    }
    draw_title(canvas, origin, view);
}

}  // namespace host::ui::visual
