#include "ui/visual/chooser.hpp"

#include "core/options.hpp"
#include "core/unicode.hpp"
#include "ui/visual/dialogs.hpp"
#include "ui/visual/keys.hpp"
#include "ui/visual/options_form.hpp"
#include "ui/visual/page.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr std::chrono::milliseconds shelf_check_period{500};

}  // namespace

std::optional<Choice> Chooser::choose(const Lobby& lobby, std::vector<Span> notices) {
    if (display_.is_ending()) {
        return std::nullopt;
    }
    showcase_.notices = std::move(notices);
    restock(lobby.shelf());
    look_at_selection(lobby);
    while (true) {
        const Event event =
            as_navigation(display_.next(painter(), Clock::now() + shelf_check_period));
        if (display_.is_ending() || event.is(Key::escape)) {
            return std::nullopt;
        }
        const int selected = move_selection(event, showcase_.selected, showcase_.count());
        if (selected != showcase_.selected) {
            showcase_.selected = selected;
            showcase_.notices.clear();
            look_at_selection(lobby);
        } else if (event.kind != Event::Kind::key) {
            if (Shelf shelf = lobby.shelf(); shelf != showcase_.shelf) {
                restock(std::move(shelf));
                look_at_selection(lobby);
            }
        } else if (const Shelf::Game* game = showcase_.game()) {
            if (auto choice = press(event, *game)) {
                return choice;
            }
        }
    }
}

void Chooser::restock(Shelf shelf) {
    if (const Shelf::Game* game = showcase_.game()) {
        const auto same = std::ranges::find_if(shelf.games, [&](const Shelf::Game& other) {
            return other.about.id == game->about.id;
        });
        if (same != shelf.games.end()) {
            showcase_.selected = static_cast<int>(same - shelf.games.begin());
        }
    }
    showcase_.shelf = std::move(shelf);
    showcase_.selected = std::clamp(showcase_.selected, 0, std::max(0, showcase_.count() - 1));
}

void Chooser::look_at_selection(const Lobby& lobby) {
    showcase_.scores.clear();
    showcase_.scores_problem.clear();
    const Shelf::Game* const game = showcase_.game();
    if (game == nullptr) {
        return;
    }
    // The library may have been replaced by one with other options.
    const Settings& chosen = options_by_game_[game->about.id];
    showcase_.options = settings_fit(game->about, chosen) ? chosen : Settings{};
    showcase_.options.merge(default_settings(game->about));
    try {
        showcase_.scores = lobby.top_scores(game->about);
    } catch (const std::exception& error) {
        showcase_.scores_problem = safe_prose(error.what());
    }
}

std::optional<Choice> Chooser::press(const Event& event, const Shelf::Game& game) {
    const About& about = game.about;
    const auto is_letter = [&](char32_t letter) {
        return event.is(letter) || event.is(other_case(key_of(letter)));
    };
    bool starts_afresh = event.is(Key::enter) || is_letter(U'n');
    if (game.is_saved && (event.is(Key::enter) || is_letter(U'c'))) {
        return Choice{.game = about.id, .resume = true};
    }
    if (is_letter(U'o')) {
        starts_afresh = edit_options(display_, painter(), about, showcase_.options);
        options_by_game_[about.id] = showcase_.options;
    } else if (is_letter(U's')) {
        browse(display_, {.title = about.title, .subject = "Scores", .lines = [&](int width) {
                              return describe_scores(showcase_, {width, 100'000});
                          }});
    } else if (event.is(rules_key)) {
        browse_rules(display_, about);
    }
    return starts_afresh ? std::optional{Choice{.game = about.id, .options = showcase_.options}}
                         : std::nullopt;
}

Painter Chooser::painter() const {
    return [this](Canvas& canvas) { draw_chooser(canvas, showcase_); };
}

}  // namespace host::ui::visual
