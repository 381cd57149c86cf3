#include "ui/visual/dialogs.hpp"

#include "core/words.hpp"
#include "ui/visual/page.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace host::ui::visual {
namespace {

constexpr int reading_width = 90;
constexpr std::size_t rules_bytes = std::size_t{256} << 10U;

std::string key_list(const std::vector<Key>& keys, const Abilities& abilities) {
    std::string list;
    for (const Key key : keys) {
        list += (list.empty() ? "" : " ") + key_label(key, abilities.unicode);
    }
    return list;
}

void draw_menu(Canvas& canvas, const std::string& title, const std::vector<MenuItem>& items,
               int selected) {
    Lines labels;
    Lines keys;
    for (const MenuItem& item : items) {
        labels.push_back(styled(item.label));
        keys.push_back(styled(key_list(item.keys, canvas.abilities()), Style::faint));
    }
    const int keys_width = std::min(widest(keys), 20);
    const int wanted = std::max({widest(labels) + keys_width + 7, width_of(styled(title)), 26});
    const int width = std::min({wanted, reading_width, dialog_room(canvas)});
    // The rest is the selection's mark, a gap before the keys, and a margin.
    const int label_width = std::max(1, width - keys_width - 5);
    Lines rows;
    int selected_row = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const bool is_selected = std::cmp_equal(index, selected);
        selected_row = is_selected ? count_of(rows) : selected_row;
        Lines wrapped = wrap(items[index].label + '\n', label_width);
        wrapped.front() = fit(wrapped.front(), label_width + 2);
        append(wrapped.front(), keys[index]);
        for (const Line& line : wrapped) {
            rows.push_back(list_row(line, width, is_selected, ListItem{static_cast<int>(index)}));
            if (&line != &wrapped.front()) {
                rows.back().front().text = "  ";
            }
        }
    }
    const Rect area = draw_dialog(canvas, title, {width, count_of(rows)});
    const int first = scroll_to(selected_row, area.height, count_of(rows));
    draw_scroll_bar(canvas, {area.right() + 1, area.y, 1, area.height}, first, area.height,
                    count_of(rows));
    canvas.write(area, std::span{rows}.subspan(static_cast<std::size_t>(first)));
}

/// How many rows an event scrolls by, if it does.
std::optional<int> scroll_step(const InputEvent& event, int page, int total) {
    if (event.kind == InputEvent::Kind::wheel_up || event.kind == InputEvent::Kind::wheel_down) {
        return event.kind == InputEvent::Kind::wheel_up ? -wheel_rows : wheel_rows;
    }
    switch (event.key) {
        case Key::up: return -1;
        case Key::down: return 1;
        case Key::page_up: return -page;
        case Key::space:
        case Key::page_down: return page;
        case Key::home: return -total;
        case Key::end: return total;
        default: return std::nullopt;
    }
}

}  // namespace

InputEvent as_navigation(InputEvent event) {
    constexpr std::array<std::pair<std::u32string_view, Key>, 9> meanings{{
        {U"k8", Key::up},
        {U"j2", Key::down},
        {U"h4", Key::left},
        {U"l6", Key::right},
        {U"9", Key::page_up},
        {U"3", Key::page_down},
        {U"7", Key::home},
        {U"1", Key::end},
        {U"qQ", Key::escape},
    }};
    for (const auto& [characters, key] : meanings) {
        if (characters.find(static_cast<char32_t>(event.key)) != std::u32string_view::npos) {
            return {event.kind, key};
        }
    }
    return event;
}

std::optional<std::size_t> pick(Display& display, const Painter& backdrop, const std::string& title,
                                const std::vector<MenuItem>& items) {
    int selected = 0;
    const Painter painter = [&](Canvas& canvas) {
        backdrop(canvas);
        draw_menu(canvas, title, items, selected);
    };
    while (!items.empty()) {
        const InputEvent event = display.next(painter);
        if (display.is_ending() || event.is(Key::escape)) {
            break;
        }
        if (event.is(Key::enter)) {
            return selected;
        }
        if (const auto item = event.clicked<ListItem>()) {
            return item->index;
        }
        // The arrows always move, even if an item lists them.
        const auto chosen = std::ranges::find_if(items, [&](const MenuItem& item) {
            return event.key < Key::up && std::ranges::count(item.keys, event.key) > 0;
        });
        if (chosen != items.end()) {
            return chosen - items.begin();
        }
        selected = move_selection(as_navigation(event), selected, count_of(items));
    }
    return std::nullopt;
}

void browse(Display& display, const Document& document) {
    Lines lines;
    Size room{-1, 0};
    int first = document.opens_at_end ? std::numeric_limits<int>::max() / 2 : 0;
    const Painter painter = [&](Canvas& canvas) {
        const Page page{.title = document.title,
                        .remark = styled(document.subject, Style::faint),
                        .legend = {key_hint(canvas, {Key::up, Key::down}, "scroll"),
                                   key_hint(canvas, {Key::escape}, "back")}};
        const Rect body = draw_page(canvas, page).body;
        Rect area = body.inset(0, body.height > 12 ? 1 : 0);
        area = area.centre({reading_width + 2, area.height});
        const Rect text = area.cut_left(area.width - 1);
        if (text.width != room.width) {
            lines = document.lines(text.width);
        }
        room = text.size();
        first = std::clamp(first, 0, std::max(0, count_of(lines) - room.height));
        canvas.write(text, std::span{lines}.subspan(static_cast<std::size_t>(first)));
        draw_scroll_bar(canvas, area, first, room.height, count_of(lines));
    };
    while (true) {
        const InputEvent event = as_navigation(display.next(painter));
        if (const auto step = scroll_step(event, std::max(1, room.height - 1), count_of(lines))) {
            first = std::max(0, first + *step);
        } else if (display.is_ending() || event.is(Key::escape) || event.is(Key::enter) ||
                   event.is(rules_key) || event.is(messages_key)) {
            return;
        }
    }
}

Lines rules_of(const About& game, int width) {
    const std::string& rules = game.rules.empty() ? game.summary : game.rules;
    if (rules.empty()) {
        return wrap("This game gives no rules.", width, Style::faint);
    }
    // A line that no screen would hold is a paragraph, and gets a blank line after it.
    constexpr std::size_t paragraph_bytes = 80;
    Lines lines;
    bool follows_paragraph = false;
    for (const std::string& line : split(opening(rules, rules_bytes), '\n')) {
        const bool is_paragraph = line.size() > paragraph_bytes;
        if (!line.empty() && !lines.empty() && width_of(lines.back()) > 0 &&
            (follows_paragraph || is_paragraph)) {
            lines.emplace_back();
        }
        append(lines, wrap(line + '\n', width));
        follows_paragraph = is_paragraph;
    }
    return lines;
}

void browse_rules(Display& display, const About& game) {
    browse(display, {.title = game.title, .subject = "Rules", .lines = [&](int width) {
                         return rules_of(game, width);
                     }});
}

}  // namespace host::ui::visual
