#include "ui/visual/settings_form.hpp"

#include "core/error.hpp"
#include "core/player_name.hpp"
#include "ui/visual/dialogs.hpp"
#include "ui/visual/form.hpp"
#include "ui/visual/page.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::ui::visual {
namespace {

class SettingsForm {
public:
    SettingsForm(Display& display, const Painter& backdrop, PlayerSettings& settings)
        : display_{display}, backdrop_{backdrop}, settings_{settings} {}

    void run() {
        while (true) {
            const InputEvent event =
                as_navigation(display_.next([this](Canvas& canvas) { draw(canvas); }));
            if (display_.is_ending() || event.is(Key::escape)) {
                return;
            }
            const bool is_clicked_again = event.clicked<ListItem>() == ListItem{selected_};
            selected_ = move_selection(event, selected_, row_count);
            if (!is_clicked_again && !event.is(Key::enter) && !event.is(Key::space) &&
                !event.is(Key::left) && !event.is(Key::right)) {
                continue;
            }
            if (selected_ == name_row) {
                ask_name();
            } else {
                step_theme(event.is(Key::left) ? -1 : 1);
            }
        }
    }

private:
    static constexpr int name_row = 0;
    static constexpr int row_count = 2;

    void draw(Canvas& canvas) const {
        backdrop_(canvas);
        const std::string file = safe_line(to_text(settings_file().value_or("your settings file")));
        draw_form(
            canvas,
            {.title = "Name and theme",
             .rows = {{"Name", settings_.name.value_or(default_player_name()), "on your scores",
                       false},
                      {"Theme", std::string{name_of(settings_.theme)}, "the colours"}},
             .selected = selected_,
             .help = {problem_.empty() ? Span{"To give a game's commands other keys, edit\n" + file,
                                              Style::faint}
                                       : Span{problem_, Style::bad}},
             .help_rows = 3,
             .legend = {selected_ == name_row ? key_hint(canvas, {Key::enter}, "change")
                                              : key_hint(canvas, {Key::left, Key::right}, "change"),
                        key_hint(canvas, {Key::escape}, "back")}});
    }

    void ask_name() {
        const auto accept = [this](const std::string& answer) {
            const std::string name{gamehost::trim(answer)};
            if (const auto refusal = name_refusal(name); refusal && !name.empty()) {
                throw Error{"That name cannot be used: {}.", *refusal};
            }
            settings_.name = name.empty() ? std::nullopt : std::optional{name};
            keep("name", name);
        };
        ask(display_, backdrop_,
            {.title = "Your name",
             .help = "With no name here, your scores go under " + default_player_name() + ".",
             .editor = LineEditor{settings_.name.value_or("")},
             .accept = accept});
    }

    void step_theme(int step) {
        const int count = count_of(all_themes);
        const auto place = std::ranges::find(all_themes, settings_.theme) - all_themes.begin();
        settings_.theme = all_themes.at(static_cast<std::size_t>((place + count + step) % count));
        display_.set_theme(settings_.theme);
        keep("theme", name_of(settings_.theme));
    }

    void keep(std::string_view key, std::string_view value) {
        try {
            write_player_setting(key, value);
            problem_.clear();
        } catch (const std::runtime_error& error) {
            problem_ = "This lasts only until you exit. " + safe_prose(as_error(error).what());
        }
    }

    Display& display_;
    const Painter& backdrop_;
    PlayerSettings& settings_;
    int selected_ = name_row;
    std::string problem_;
};

}  // namespace

void edit_settings(Display& display, const Painter& backdrop, PlayerSettings& settings) {
    SettingsForm{display, backdrop, settings}.run();
}

}  // namespace host::ui::visual
