#include "ui/visual/options_form.hpp"

#include "core/error.hpp"
#include "core/options.hpp"
#include "ui/visual/page.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::ui::visual {
namespace {

class OptionsForm {
public:
    OptionsForm(const About& game, Settings& settings) : game_{game}, settings_{settings} {}

    void draw(Canvas& canvas) const {
        constexpr int rows_below = 7;
        const int count = count_of(game_.options);
        Rect area = draw_dialog(canvas, "Options", {70, std::min(count, 12) + rows_below});
        Rect list = area.cut_top(std::max(1, area.height - rows_below));
        int key_width = 0;
        int value_width = 14;
        for (const Option& option : game_.options) {
            key_width = std::max(key_width, display_width(option.key));
            value_width = std::max(value_width, display_width(shown_value(option)) + 6);
        }
        key_width = std::min(key_width + 2, list.width / 2);
        for (int row = scroll_to(selected_, list.height, count); row < count && list.height > 0;
             ++row) {
            const Option& option = game_.options[static_cast<std::size_t>(row)];
            Line line = fit(styled(option.key), key_width);
            append(line, fit(styled(row == selected_ ? "‹ " + shown_value(option) + " ›"
                                                     : "  " + shown_value(option)),
                             value_width));
            line.push_back({std::string{opening(option.summary, 400)}, Style::faint});
            canvas.write(list.cut_top(1), list_row(std::move(line), list.width, row == selected_));
        }
        canvas.write(area.cut_bottom(1), flow({key_hint(canvas, {Key::left, Key::right}, "change"),
                                               key_hint(canvas, {Key::enter}, "play"),
                                               key_hint(canvas, {Key::escape}, "back")},
                                              area.width, 3));
        Lines help = wrap(opening(current().summary, 400), area.width);
        help.resize(std::min<std::size_t>(help.size(), 2));
        append(help, problem_.empty() ? wrap(describe_values(current()), area.width, Style::faint)
                                      : wrap(problem_, area.width, Style::bad));
        canvas.write(area.inset(0, 1), help);
    }

    [[nodiscard]] bool is_half_typed() const { return !typed_.empty(); }

    /// False, and says why, if what was typed is not a value of its option.
    bool accept_typed() {
        try {
            if (!typed_.empty()) {
                settings_[current().key] = parse_value(current(), std::exchange(typed_, {}));
            }
            return true;
        } catch (const UsageError& error) {
            problem_ = error.what();
            return false;
        }
    }

    void paste(std::string_view text) {
        if (current().kind == OptionKind::number) {
            problem_.clear();
            typed_ += safe_line(opening(gamehost::trim(text), 40));
            accept_typed();
        }
    }

    void press(const InputEvent& event) {
        problem_.clear();
        const auto code = static_cast<char32_t>(event.key);
        const bool is_numeral = (code >= U'0' && code <= U'9') || code == U'-';
        if (is_numeral && current().kind == OptionKind::number) {
            typed_.append(typed_.size() < 20 ? 1 : 0, static_cast<char>(code));
        } else if (event.is(Key::backspace) && !typed_.empty()) {
            typed_.pop_back();
        } else if (event.is(Key::backspace) || event.is(Key::erase)) {
            reset();
        } else if (!accept_typed()) {
            return;
        } else if (event.is(Key::left) || event.is(Key::right) || event.is(Key::space)) {
            step(!event.is(Key::left));
        } else {
            selected_ = move_selection(event, selected_, count_of(game_.options));
        }
    }

private:
    [[nodiscard]] const Option& current() const {
        return game_.options[static_cast<std::size_t>(selected_)];
    }

    [[nodiscard]] std::string shown_value(const Option& option) const {
        if (&option == &current() && !typed_.empty()) {
            return typed_;
        }
        const auto found = settings_.find(option.key);
        return found == settings_.end() ? "ask me" : describe_value(option, found->second);
    }

    void reset() {
        typed_.clear();
        settings_.erase(current().key);
        settings_.merge(default_settings(game_));
    }

    /// Numbers stop at their ends. Other values go round.
    void step(bool is_upward) {
        const Option& option = current();
        const auto [setting, is_new] = settings_.try_emplace(option.key, option.minimum);
        std::int64_t& value = setting->second;
        if (is_new) {
            return;
        }
        if (value != (is_upward ? option.maximum : option.minimum)) {
            value += is_upward ? 1 : -1;
        } else if (option.kind != OptionKind::number) {
            value = is_upward ? option.minimum : option.maximum;
        }
    }

    const About& game_;
    Settings& settings_;
    int selected_ = 0;
    std::string typed_;
    std::string problem_;
};

}  // namespace

bool edit_options(Display& display, const Painter& backdrop, const About& game,
                  Settings& settings) {
    OptionsForm form{game, settings};
    const Painter painter = [&](Canvas& canvas) {
        backdrop(canvas);
        form.draw(canvas);
    };
    while (!game.options.empty()) {
        const InputEvent event = display.next(painter, {}, form.is_half_typed());
        if (display.is_ending() || event.is(Key::escape)) {
            form.accept_typed();
            break;
        }
        if (event.kind == InputEvent::Kind::paste) {
            form.paste(event.text);
        } else if (!event.is(Key::enter)) {
            form.press(event);
        } else if (form.accept_typed()) {
            return true;
        }
    }
    return false;
}

}  // namespace host::ui::visual
