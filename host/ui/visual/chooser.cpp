#include "ui/visual/chooser.hpp"

#include "core/options.hpp"
#include "core/unicode.hpp"
#include "ui/visual/dialogs.hpp"
#include "ui/visual/options_form.hpp"
#include "ui/visual/page.hpp"
#include "ui/visual/saves_dialog.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr std::chrono::milliseconds list_check_period{500};

}  // namespace

std::optional<Choice> Chooser::choose(const ChooserSource& source, std::vector<Span> notices) {
    if (display_.is_ending()) {
        return std::nullopt;
    }
    state_.notices = std::move(notices);
    replace_list(source.list_so_far());
    load_selection(source);
    while (true) {
        const InputEvent event =
            as_navigation(display_.next(painter(), Clock::now() + list_check_period));
        if (display_.is_ending() || event.is(Key::escape)) {
            return std::nullopt;
        }
        const int selected = move_selection(event, state_.selected, state_.count());
        if (selected != state_.selected) {
            state_.selected = selected;
            state_.notices.clear();
            load_selection(source);
        } else if (event.kind != InputEvent::Kind::key) {
            if (GameList list = source.list_so_far(); list != state_.list) {
                replace_list(std::move(list));
                load_selection(source);
            }
        } else if (event.is(U'u') || event.is(U'U')) {
            if (auto choice = browse_saves(source)) {
                return choice;
            }
        } else if (const GameList::Game* game = state_.game()) {
            if (auto choice = press(event, *game)) {
                return choice;
            }
        }
    }
}

void Chooser::replace_list(GameList list) {
    if (const GameList::Game* game = state_.game()) {
        const auto same = std::ranges::find_if(list.games, [&](const GameList::Game& other) {
            return other.about.id == game->about.id;
        });
        if (same != list.games.end()) {
            state_.selected = static_cast<int>(same - list.games.begin());
        }
    }
    state_.list = std::move(list);
    state_.selected = std::clamp(state_.selected, 0, std::max(0, state_.count() - 1));
}

void Chooser::load_selection(const ChooserSource& source) {
    state_.scores.clear();
    state_.scores_problem.clear();
    const GameList::Game* const game = state_.game();
    if (game == nullptr) {
        return;
    }
    // The library may have been replaced by one with other options.
    const Settings& chosen = options_by_game_[game->about.id];
    state_.options = settings_fit(game->about, chosen) ? chosen : Settings{};
    state_.options.merge(default_settings(game->about));
    try {
        state_.scores = source.top_scores(game->about);
    } catch (const std::exception& error) {
        state_.scores_problem = safe_prose(error.what());
    }
}

std::optional<Choice> Chooser::press(const InputEvent& event, const GameList::Game& game) {
    const About& about = game.about;
    const auto is_letter = [&](char32_t letter) {
        return event.is(letter) || event.is(other_case(key_of(letter)));
    };
    bool starts_afresh = event.is(Key::enter) || is_letter(U'n');
    if (game.is_saved && (event.is(Key::enter) || is_letter(U'c'))) {
        return Choice{.game = about.id, .resume = true};
    }
    if (is_letter(U'o')) {
        starts_afresh = edit_options(display_, painter(), about, state_.options);
        options_by_game_[about.id] = state_.options;
    } else if (is_letter(U's')) {
        browse(display_, {.title = about.title, .subject = "Scores", .lines = [&](int width) {
                              return describe_scores(state_, {width, 100'000});
                          }});
    } else if (event.is(rules_key)) {
        browse_rules(display_, about);
    }
    return starts_afresh ? std::optional{Choice{.game = about.id, .options = state_.options}}
                         : std::nullopt;
}

std::optional<Choice> Chooser::browse_saves(const ChooserSource& source) {
    try {
        return choose_save(display_, painter(), source);
    } catch (const std::exception& error) {
        state_.notices = {{safe_prose(error.what()), Style::bad}};
        return std::nullopt;
    }
}

Painter Chooser::painter() const {
    return [this](Canvas& canvas) { draw_chooser(canvas, state_); };
}

}  // namespace host::ui::visual
