#include "ui/visual/list_page.hpp"

#include <algorithm>

namespace host::ui::visual {

void draw_list_page(Canvas& canvas, const Page& page, const Span& note,
                    const std::function<Lines(int width)>& make_lines) {
    constexpr int list_width = 72;
    const Rect body = draw_page(canvas, page).body;
    Rect area = body.centre({list_width, body.height - (body.height > 12 ? 2 : 0)});
    const Lines note_lines = wrap(note.text, area.width, note.style);
    canvas.write(area.cut_bottom(std::min(count_of(note_lines), area.height / 2)), note_lines);

    const Rect list = area.cut_left(area.width - 1);
    const Lines lines = make_lines(std::max(0, list.width - 1));
    const auto selected = std::ranges::find_if(lines, [](const Line& line) {
        return !line.empty() && line.front().style == Style::selected;
    });
    const int first =
        scroll_to(selected == lines.end() ? 0 : static_cast<int>(selected - lines.begin()),
                  list.height, count_of(lines));
    canvas.write(list, std::span{lines}.subspan(static_cast<std::size_t>(first)));
    draw_scroll_bar(canvas, area, first, list.height, count_of(lines));
}

}  // namespace host::ui::visual
