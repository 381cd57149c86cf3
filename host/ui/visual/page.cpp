#include "ui/visual/page.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr int legend_gap = 2;

void draw_header(Canvas& canvas, Rect row, const Page& page) {
    Line left = shorten(styled(std::string{page.title}, Style::title), row.width / 2);
    if (!page.remark.empty()) {
        left.push_back({"  "});
        append(left, page.remark);
    }
    const Lines corner = flow(page.corner, row.width - width_of(left) - 2, legend_gap);
    canvas.write(row, left);
    row.cut_left(width_of(left) + 1);
    if (!corner.empty() && width_of(corner.front()) < row.width) {
        const Rect rule = row.cut_left(row.width - width_of(corner.front()) - 1);
        row.cut_left(1);
        canvas.write(row, corner.front());
        row = rule;
    }
    canvas.fill(row, rule_glyph, Style::outline);
}

Lines fit_legend(const Page& page, int width, int most_rows) {
    const auto flow_before = [&](const Line& end, int gap) {
        return flow(page.legend, end.empty() ? width : width - width_of(end) - gap, gap);
    };
    Lines rows = flow_before(page.legend_end, legend_gap + 1);
    if (rows.size() > 1) {
        rows = flow_before(page.legend_end, legend_gap);
    }
    const bool overflows = page.is_partial || count_of(rows) > most_rows;
    const Line& end = overflows ? page.overflow : page.legend_end;
    if (overflows) {
        rows = flow_before(end, legend_gap);
    }
    // A long entry keeps its row to itself.
    if (!rows.empty() && !end.empty() && width_of(rows.back()) + width_of(end) >= width) {
        rows.emplace_back();
    }
    rows.resize(static_cast<std::size_t>(std::clamp(count_of(rows), 1, most_rows)));
    const int room = width - width_of(end);
    rows.back() = fit(shorten(rows.back(), end.empty() ? room : room - 1), room);
    append(rows.back(), end);
    return rows;
}

}  // namespace

Line key_hint(const Canvas& canvas, std::initializer_list<Key> keys, std::string label) {
    const Abilities& abilities = canvas.abilities();
    // A surface that draws shapes makes a key cap of the name, which needs room around it.
    const std::string padding = abilities.shapes ? " " : "";
    // Arrows read as keys without a colour. In a maze they change with every step, and on a slow
    // line their colours would cost more than the move itself.
    const bool is_plain = !abilities.shapes && std::ranges::all_of(keys, is_arrow);
    Line hint;
    std::string names;
    for (const Key key : keys) {
        const bool needs_slash = !names.empty() && !(abilities.unicode && is_arrow(key));
        const std::string name = (needs_slash ? "/" : "") + key_label(key, abilities.unicode);
        hint.push_back({.text = names.empty() ? padding + name : name,
                        .style = is_plain ? Style::plain : Style::key,
                        .target = key});
        names += name;
    }
    hint.back().text += padding;
    if (label.size() != names.size() || gamehost::lowercase(label) != gamehost::lowercase(names)) {
        hint.push_back({.text = " " + std::move(label),
                        .target = keys.size() == 1 ? hint.front().target : Target{}});
    }
    return hint;
}

PageAreas draw_page(Canvas& canvas, const Page& page) {
    constexpr int widest_page = 150;
    const Size size = canvas.size();
    const bool is_spacious = size.height >= 30;
    const int margin = std::clamp((size.width - 60) / 12, 0, 3);
    Rect area = canvas.area().inset(margin, is_spacious ? 1 : 0);
    area = area.centre({canvas.abilities().shapes ? area.width : widest_page, area.height});

    if (size.height >= 8) {
        draw_header(canvas, area.cut_top(1), page);
    }
    const int most_rows = std::clamp(size.height / 8, 1, 4);
    const Lines legend = fit_legend(page, area.width, most_rows);
    const int rows = std::min(std::max(count_of(legend), page.legend_rows), most_rows);
    const int pitch = is_spacious && canvas.abilities().shapes && rows <= 2 ? 2 : 1;
    if (size.height >= 4) {
        Rect footer = area.cut_bottom((rows - 1) * pitch + 1);
        for (const Line& line : legend) {
            canvas.write(footer.cut_top(pitch), line);
        }
    }
    return {area.inset(0, is_spacious ? 1 : 0), rows};
}

int dialog_room(const Canvas& canvas) {
    return std::max(0, canvas.size().width - 6);
}

Rect draw_dialog(Canvas& canvas, std::string title, Size wanted) {
    const int padding = canvas.size().height >= wanted.height + 8 ? 1 : 0;
    const Rect outside = canvas.area().centre({wanted.width + 6, wanted.height + 4 + 2 * padding});
    canvas.fade();
    canvas.panel(outside);
    canvas.add_region(canvas.area(), Key::escape);
    canvas.add_region(outside, {});
    Rect inside = outside.inset(outside.width > 30 ? 3 : 1, 1 + padding);
    // On a tiny screen, the content matters more than the title.
    const bool has_title = inside.height >= std::min(wanted.height, 3) + 2;
    canvas.write(inside.cut_top(has_title ? 2 : 0), styled(std::move(title), Style::title));
    return inside;
}

void draw_scroll_bar(Canvas& canvas, Rect area, int first, int shown, int total) {
    const bool is_upright = area.width == 1;
    const int length = is_upright ? area.height : area.width;
    if (shown >= total || length < 2 || area.height == 0 || area.width == 0) {
        return;
    }
    const int thumb = std::clamp(length * shown / total, 1, length - 1);
    const int hidden = total - shown;
    const int offset = ((length - thumb) * first + hidden / 2) / hidden;
    canvas.fill(area, is_upright ? U'│' : rule_glyph, Style::outline);
    canvas.fill(is_upright ? Rect{area.x, area.y + offset, 1, thumb}
                           : Rect{area.x + offset, area.y, thumb, 1},
                is_upright ? U'┃' : U'━', Style::faint);
}

int scroll_to(int selected, int rows, int total) {
    return std::clamp(selected - rows / 2, 0, std::max(0, total - rows));
}

Line list_row(Line content, int width, bool is_selected, const Target& target) {
    content.insert(content.begin(), {is_selected ? "› " : "  "});
    content = fit(std::move(content), width);
    for (Span& span : content) {
        span.style = is_selected ? Style::selected : span.style;
        span.target = std::holds_alternative<std::monostate>(span.target) ? target : span.target;
    }
    return content;
}

int move_selection(const InputEvent& event, int selected, int count) {
    constexpr int page = 10;
    if (count == 0) {
        return selected;
    }
    if (event.kind == InputEvent::Kind::wheel_up || event.kind == InputEvent::Kind::wheel_down) {
        return std::clamp(selected + (event.kind == InputEvent::Kind::wheel_up ? -1 : 1), 0,
                          count - 1);
    }
    if (const auto item = event.clicked<ListItem>()) {
        return item->index;
    }
    switch (event.key) {
        case Key::up: return (selected + count - 1) % count;
        case Key::tab:
        case Key::down: return (selected + 1) % count;
        case Key::page_up: return std::max(0, selected - page);
        case Key::page_down: return std::min(count - 1, selected + page);
        case Key::home: return 0;
        case Key::end: return count - 1;
        default: return selected;
    }
}

}  // namespace host::ui::visual
