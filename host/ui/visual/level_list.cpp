#include "ui/visual/level_list.hpp"

#include "ui/visual/dialogs.hpp"
#include "ui/visual/list_page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace host::ui::visual {
namespace {

using session::ListedLevel;

Line level_line(const ListedLevel& listed, int number_width, int width) {
    constexpr int mark_width = 12;
    const std::string number = std::to_string(listed.number);
    const std::string title{opening(listed.level.title, 400)};
    Line line = styled(pad_left(number, number_width) + "  ", Style::faint);
    line.push_back({title.empty() ? "Level " + number : title});
    line = fit(std::move(line), std::max(1, width - mark_width - 4));
    if (!listed.level.problem.empty()) {
        line.push_back({" ! unplayable", Style::bad});
    } else if (listed.is_won) {
        line.push_back({" ● won", Style::good});
    }
    return line;
}

void draw_levels(Canvas& canvas, std::string_view title, const std::vector<ListedLevel>& levels,
                 int selected) {
    const auto won = std::ranges::count_if(levels, &ListedLevel::is_won);
    const Page page{
        .title = title,
        .remark = styled(fmt::format("Levels, {} of {} won", won, levels.size()), Style::faint),
        .legend = {key_hint(canvas, {Key::up, Key::down}, "choose"),
                   key_hint(canvas, {Key::enter}, "play"),
                   key_hint(canvas, {Key::escape}, "back")}};
    const ListedLevel& current = levels[static_cast<std::size_t>(selected)];
    const Span note = current.level.problem.empty()
                          ? Span{}
                          : Span{fmt::format("Level {} cannot be played: {}.", current.number,
                                             opening(current.level.problem, 400)),
                                 Style::bad};
    draw_list_page(canvas, page, note, [&](int width) {
        const int number_width = count_of(std::to_string(levels.size()));
        Lines lines;
        for (const ListedLevel& listed : levels) {
            const int index = count_of(lines);
            lines.push_back(list_row(level_line(listed, number_width, width), width,
                                     index == selected, ListItem{index}));
        }
        return lines;
    });
}

}  // namespace

std::optional<std::int64_t> choose_level(Display& display, std::string_view title,
                                         const std::vector<ListedLevel>& levels) {
    const auto open = std::ranges::find_if(levels, [](const ListedLevel& listed) {
        return !listed.is_won && listed.level.problem.empty();
    });
    int selected = open == levels.end() ? 0 : static_cast<int>(open - levels.begin());
    while (!levels.empty()) {
        const InputEvent event = as_navigation(
            display.next([&](Canvas& canvas) { draw_levels(canvas, title, levels, selected); }));
        if (display.is_ending() || event.is(Key::escape)) {
            break;
        }
        selected = move_selection(event, selected, count_of(levels));
        const ListedLevel& listed = levels[static_cast<std::size_t>(selected)];
        if ((event.is(Key::enter) || event.clicked<ListItem>()) && listed.level.problem.empty()) {
            return listed.number;
        }
    }
    return std::nullopt;
}

}  // namespace host::ui::visual
