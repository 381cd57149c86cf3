#include "ui/visual/options_form.hpp"

#include "core/error.hpp"
#include "core/options.hpp"
#include "platform/environment.hpp"
#include "ui/visual/form.hpp"
#include "ui/visual/page.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::ui::visual {
namespace {

bool has_row(const Option& option) {
    return option.kind != OptionKind::level;
}

/// A path as it is typed to a shell, or as a file manager pastes it.
Path typed_path(std::string_view text) {
    if (text.size() > 1 && text.front() == text.back() &&
        (text.front() == '"' || text.front() == '\'')) {
        text = text.substr(1, text.size() - 2);
    }
    const auto home = platform::variable("HOME");
    return home && text.starts_with("~/") ? to_path(*home) / to_path(text.substr(2))
                                          : to_path(text);
}

class OptionsForm {
public:
    OptionsForm(Display& display, const Painter& backdrop, const About& game, ChosenOptions& chosen)
        : display_{display}, backdrop_{backdrop}, game_{game}, chosen_{chosen} {
        std::ranges::copy_if(game.options, std::back_inserter(options_), has_row);
    }

    bool run() {
        while (!options_.empty()) {
            const InputEvent event =
                display_.next([this](Canvas& canvas) { draw(canvas); }, {}, !typed_.empty());
            if (display_.is_ending() || event.is(Key::escape)) {
                accept_typed();
                break;
            }
            problem_.clear();
            if (event.is(Key::enter) && !lacks_file()) {
                if (accept_typed()) {
                    return true;
                }
            } else if (event.is(Key::erase) || (event.is(Key::backspace) && typed_.empty())) {
                reset();
            } else if (current().kind == OptionKind::file) {
                press_on_file(event);
            } else {
                press_on_value(event);
            }
        }
        return false;
    }

private:
    void draw(Canvas& canvas) const {
        backdrop_(canvas);
        Form form{.title = "Options", .selected = selected_};
        for (const Option& option : options_) {
            form.rows.push_back({option.key, shown_value(option),
                                 std::string{opening(option.summary, 400)},
                                 option.kind != OptionKind::file});
        }
        const bool is_file = current().kind == OptionKind::file;
        form.help = {problem_.empty()
                         ? Span{is_file ? "a file" : describe_values(current()), Style::faint}
                         : Span{problem_, Style::bad}};
        if (!is_file) {
            form.legend = {key_hint(canvas, {Key::left, Key::right}, "change")};
        } else if (!lacks_file()) {
            form.legend = {key_hint(canvas, {Key::right}, "change"),
                           key_hint(canvas, {Key::backspace}, "no file")};
        }
        form.legend.push_back(
            key_hint(canvas, {Key::enter}, lacks_file() ? "name a file" : "play"));
        form.legend.push_back(key_hint(canvas, {Key::escape}, "back"));
        draw_form(canvas, form);
    }

    void press_on_value(const InputEvent& event) {
        const auto code = static_cast<char32_t>(event.key);
        const bool is_number = current().kind == OptionKind::number;
        if (is_number && event.kind == InputEvent::Kind::paste) {
            typed_ += safe_line(opening(gamehost::trim(event.text), 40));
            accept_typed();
        } else if (is_number && ((code >= U'0' && code <= U'9') || code == U'-')) {
            typed_.append(typed_.size() < 20 ? 1 : 0, static_cast<char>(code));
        } else if (event.is(Key::backspace)) {
            typed_.pop_back();
        } else if (!accept_typed()) {
            return;
        } else if (event.is(Key::left) || asks_for_change(event)) {
            step(!event.is(Key::left));
        } else {
            selected_ = move_selection(event, selected_, count_of(options_));
        }
    }

    void press_on_file(const InputEvent& event) {
        LineEditor editor;
        if (event.is(Key::enter) || asks_for_change(event)) {
            editor.insert(lacks_file() ? "" : safe_line(to_text(chosen_.files.at(current().key))));
        } else if (event.kind == InputEvent::Kind::paste) {
            editor.paste(event.text);
        } else if (event.kind == InputEvent::Kind::key && is_character(event.key)) {
            editor.press(event.typed());
        } else {
            selected_ = move_selection(event, selected_, count_of(options_));
            return;
        }
        ask(display_, backdrop_,
            {.title = "The file for " + current().key,
             .help = "Type or paste its path.",
             .editor = std::move(editor),
             .accept = [this](const std::string& answer) { accept_file(gamehost::trim(answer)); }});
    }

    [[nodiscard]] bool asks_for_change(const InputEvent& event) const {
        return event.is(Key::right) || event.is(Key::space) ||
               event.clicked<ListItem>() == ListItem{selected_};
    }

    void accept_file(std::string_view answer) {
        if (answer.empty()) {
            reset();
            return;
        }
        // It is read again for each run. Reading it now refuses a bad path while it can be mended.
        const Path file = typed_path(answer);
        if (exists(file) && !is_regular_file(file)) {
            throw Error{"{} is not a file.", to_text(file)};
        }
        read_option_file(file);
        chosen_.files[current().key] = file;
    }

    /// False, and says why, if what was typed is not a value of its option.
    bool accept_typed() {
        try {
            if (!typed_.empty()) {
                chosen_.settings[current().key] = parse_value(current(), std::exchange(typed_, {}));
            }
            return true;
        } catch (const UsageError& error) {
            problem_ = error.what();
            return false;
        }
    }

    [[nodiscard]] const Option& current() const {
        return options_[static_cast<std::size_t>(selected_)];
    }

    [[nodiscard]] bool lacks_file() const {
        return current().kind == OptionKind::file && !chosen_.files.contains(current().key);
    }

    [[nodiscard]] std::string shown_value(const Option& option) const {
        if (&option == &current() && !typed_.empty()) {
            return typed_;
        }
        return describe_chosen(option, chosen_).value_or(option.is_asked() ? "ask me" : "none");
    }

    void reset() {
        typed_.clear();
        chosen_.files.erase(current().key);
        chosen_.settings.erase(current().key);
        chosen_.settings.merge(default_settings(game_));
    }

    /// Numbers stop at their ends. Other values go round.
    void step(bool is_upward) {
        const Option& option = current();
        const auto [setting, is_new] = chosen_.settings.try_emplace(option.key, option.minimum);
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

    Display& display_;
    const Painter& backdrop_;
    const About& game_;
    ChosenOptions& chosen_;
    std::vector<Option> options_;
    int selected_ = 0;
    std::string typed_;
    std::string problem_;
};

}  // namespace

bool has_options_to_edit(const About& game) {
    return std::ranges::any_of(game.options, has_row);
}

std::optional<std::string> describe_chosen(const Option& option, const ChosenOptions& chosen) {
    if (const auto file = chosen.files.find(option.key); file != chosen.files.end()) {
        return safe_line(to_text(file->second.filename()));
    }
    const auto value = chosen.settings.find(option.key);
    return value == chosen.settings.end() || !has_row(option)
               ? std::nullopt
               : std::optional{describe_value(option, value->second)};
}

bool edit_options(Display& display, const Painter& backdrop, const About& game,
                  ChosenOptions& chosen) {
    return OptionsForm{display, backdrop, game, chosen}.run();
}

}  // namespace host::ui::visual
