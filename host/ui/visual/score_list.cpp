#include "ui/visual/score_list.hpp"

#include "ui/visual/dialogs.hpp"
#include "ui/visual/list_page.hpp"
#include "ui/visual/score_table.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

void draw_scores(Canvas& canvas, const ScoreList& list) {
    Page page{.title = list.title, .remark = styled("Scores", Style::faint)};
    if (!list.rows.empty()) {
        page.legend = {key_hint(canvas, {Key::up, Key::down}, "choose"),
                       key_hint(canvas, {Key::enter}, "replay")};
    }
    page.legend.push_back(key_hint(canvas, {Key::escape}, "back"));
    draw_list_page(canvas, page, list.note, [&](int width) {
        // There is room for a heading above each row, and for the footnote.
        return list.rows.empty()
                   ? wrap(list.note.text.empty() ? "No scores yet." : "", width, Style::faint)
                   : score_table(list.rows, {width, 2 * count_of(list.rows) + 1}, list.selected);
    });
}

}  // namespace

void browse_scores(Display& display, ScoreList list, const Replayer& replay) {
    const auto place_of = [&](std::optional<std::int64_t> id) {
        const auto found =
            std::ranges::find_if(list.rows, [&](const scores::Row& row) { return row.id == id; });
        return found == list.rows.end() ? 0 : static_cast<int>(found - list.rows.begin());
    };
    for (int place = place_of(list.selected);;) {
        if (!list.rows.empty()) {
            list.selected = list.rows[static_cast<std::size_t>(place)].id;
        }
        const InputEvent event =
            as_navigation(display.next([&](Canvas& canvas) { draw_scores(canvas, list); }));
        if (display.is_ending() || event.is(Key::escape)) {
            return;
        }
        const auto clicked = event.clicked<StoredScore>();
        place = clicked ? place_of(clicked->id) : move_selection(event, place, count_of(list.rows));
        if (!list.rows.empty()) {
            list.note = clicked || event.is(Key::enter)
                            ? try_replay(replay, list.rows[static_cast<std::size_t>(place)].id)
                            : Span{};
        }
    }
}

Span try_replay(const Replayer& replay, std::int64_t id) {
    try {
        replay(id);
        return {};
    } catch (const std::runtime_error& error) {
        return {safe_prose(error.what()), Style::bad};
    }
}

}  // namespace host::ui::visual
