// What every screen has: a title at the top, and the keys that work at the bottom.
#pragma once

#include "ui/visual/canvas.hpp"
#include "ui/visual/input_event.hpp"

#include <initializer_list>
#include <string>
#include <string_view>

namespace host::ui::visual {

/// An entry of a legend: some keys, and what they do, unless their name says that already. A click
/// on a key's name presses it.
Line key_hint(const Canvas& canvas, std::initializer_list<Key> keys, std::string label);

struct Page {
    std::string_view title{};
    /// A few words after the title.
    Line remark{};
    /// Legend entries for the top right. The last are dropped if they do not fit.
    Lines corner{};
    /// Legend entries for the bottom.
    Lines legend{};
    /// An entry for the right end of the legend, where it stays put while the others change.
    Line legend_end{};
    /// The last entry, if the legend has no room for them all.
    Line overflow{};
    /// Some entries are left out, so `overflow` shows even if there is room.
    bool is_partial = false;
    /// The fewest rows that the legend takes.
    int legend_rows = 1;
};

struct PageAreas {
    Rect body{};
    int legend_rows = 0;
};

PageAreas draw_page(Canvas& canvas, const Page& page);

/// The widest that a dialog's inside can be.
int dialog_room(const Canvas& canvas);

/// Draws a panel with a title before all else, and returns its inside: `wanted`, if that fits. A
/// click outside the panel presses Esc.
Rect draw_dialog(Canvas& canvas, std::string title, Size wanted);

/// Marks, in a column or a row of tiles, which `shown` of `total` things are in view.
void draw_scroll_bar(Canvas& canvas, Rect area, int first, int shown, int total);

/// The first of `total` rows to show in `rows`, so that `selected` is in view.
int scroll_to(int selected, int rows, int total);

/// A row of a list, exactly `width` wide. The selected one is marked by more than its colour. A
/// click on it leads to `target`, apart from the spans that have their own.
Line list_row(Line content, int width, bool is_selected, const Target& target);

/// Where a key, the wheel or a click moves the selection in a list of `count` rows. The arrows wrap
/// around at the ends.
int move_selection(const InputEvent& event, int selected, int count);

}  // namespace host::ui::visual
