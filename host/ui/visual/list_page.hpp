// A list that fills the screen.
#pragma once

#include "ui/visual/page.hpp"

#include <functional>

namespace host::ui::visual {

/// Draws the lines that `make_lines` makes for a width, scrolled to the one that list_row() marked
/// as selected. `note` goes below them.
void draw_list_page(Canvas& canvas, const Page& page, const Span& note,
                    const std::function<Lines(int width)>& make_lines);

}  // namespace host::ui::visual
