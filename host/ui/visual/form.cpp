#include "ui/visual/form.hpp"

#include "core/error.hpp"
#include "core/unicode.hpp"
#include "ui/visual/page.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr int form_width = 70;
constexpr int widest_value = 34;
constexpr int form_legend_gap = 3;

Line value_of(const FormRow& row, bool is_selected) {
    Line value = shorten(styled(row.value), widest_value);
    if (!is_selected || !row.has_steps) {
        value.insert(value.begin(), {"  "});
        return value;
    }
    value.insert(value.begin(), {.text = "‹ ", .target = Key::left});
    value.push_back({.text = " ›", .target = Key::right});
    return value;
}

void draw_question(Canvas& canvas, const Question& question, const std::string& problem) {
    Rect area = draw_dialog(canvas, question.title, {form_width, 7});
    const Rect line = area.cut_top(1);
    auto [text, column] = question.editor.excerpt(line.width - 2);
    canvas.write(line, Line{{"› ", Style::title}, {std::move(text)}});
    canvas.set_cursor({line.x + 2 + column, line.y});
    canvas.write(area.cut_bottom(1), flow({key_hint(canvas, {Key::enter}, "done"),
                                           key_hint(canvas, {Key::escape}, "back")},
                                          area.width, form_legend_gap));
    area.cut_top(1);
    canvas.write(area, problem.empty() ? wrap(question.help, area.width, Style::faint)
                                       : wrap(problem, area.width, Style::bad));
}

}  // namespace

void draw_form(Canvas& canvas, const Form& form) {
    constexpr int most_rows = 12;
    const int count = count_of(form.rows);
    const int rows_below = form.help_rows + 3;
    Rect area =
        draw_dialog(canvas, form.title, {form_width, std::min(count, most_rows) + rows_below});
    Rect list = area.cut_top(std::max(1, area.height - rows_below));
    int name_width = 0;
    int value_width = 14;
    for (const FormRow& row : form.rows) {
        name_width = std::max(name_width, display_width(row.name));
        value_width = std::max(value_width, std::min(display_width(row.value), widest_value) + 6);
    }
    name_width = std::min(name_width + 2, list.width / 2);
    std::vector<Span> help = form.help;
    for (int index = scroll_to(form.selected, list.height, count); index < count && list.height > 0;
         ++index) {
        const FormRow& row = form.rows[static_cast<std::size_t>(index)];
        const bool is_selected = index == form.selected;
        Line line = fit(styled(row.name), name_width);
        append(line, fit(value_of(row, is_selected), value_width));
        line.push_back({row.summary, Style::faint});
        // The selection's mark takes two columns.
        if (is_selected && width_of(line) + 2 > list.width) {
            help.insert(help.begin(), {abridged(row.summary, 130)});
        }
        canvas.write(list.cut_top(1),
                     list_row(std::move(line), list.width, is_selected, ListItem{index}));
    }
    canvas.write(area.cut_bottom(1), flow(form.legend, area.width, form_legend_gap));
    canvas.write(area.inset(0, 1), wrap_each(help, area.width));
}

void ask(Display& display, const Painter& backdrop, Question question) {
    std::string problem;
    const Painter painter = [&](Canvas& canvas) {
        backdrop(canvas);
        draw_question(canvas, question, problem);
    };
    while (true) {
        const InputEvent event = display.next(painter, {}, !question.editor.is_empty());
        if (display.is_ending() || event.is(Key::escape)) {
            return;
        }
        problem.clear();
        if (event.kind == InputEvent::Kind::paste) {
            problem = question.editor.paste(event.text) ? "" : "That is too long to paste.";
        } else if (event.is(Key::enter)) {
            try {
                question.accept(question.editor.text());
                return;
            } catch (const std::runtime_error& error) {
                problem = safe_prose(as_error(error).what());
            }
        } else if (event.kind == InputEvent::Kind::key) {
            question.editor.press(event.typed());
        }
    }
}

}  // namespace host::ui::visual
