#include "ui/visual/chooser.hpp"

#include "core/error.hpp"
#include "core/options.hpp"
#include "core/unicode.hpp"
#include "ui/contest_offer.hpp"
#include "ui/opponents.hpp"
#include "ui/visual/dialogs.hpp"
#include "ui/visual/level_list.hpp"
#include "ui/visual/options_form.hpp"
#include "ui/visual/page.hpp"
#include "ui/visual/saves_dialog.hpp"
#include "ui/visual/score_list.hpp"
#include "ui/visual/settings_form.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr std::chrono::milliseconds list_check_period{500};

bool is_letter(const InputEvent& event, char32_t letter) {
    return event.is(letter) || event.is(other_case(key_of(letter)));
}

std::optional<std::size_t> pick_opponent(Display& display, const Painter& backdrop) {
    std::vector<MenuItem> items;
    items.reserve(offered_opponents.size());
    for (const OfferedOpponent& offered : offered_opponents) {
        items.push_back({std::string{offered.description},
                         {key_of(static_cast<char32_t>(offered.word.front()))}});
    }
    return pick(display, backdrop, "Play against", items);
}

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
        } else if (event.kind != InputEvent::Kind::key && !event.is_click()) {
            if (GameList list = source.list_so_far(); list != state_.list) {
                replace_list(std::move(list));
                load_selection(source);
            }
        } else {
            try {
                if (auto choice = press(source, event)) {
                    return choice;
                }
            } catch (const std::runtime_error& error) {
                state_.notices = {{safe_prose(error.what()), Style::bad}};
            }
        }
    }
}

void Chooser::replace_list(GameList list) {
    // While the list is filling up, its first game is only the first to have loaded.
    const bool stays_at_top = state_.selected == 0 && state_.list.loading > 0;
    if (const GameList::Game* game = state_.game(); game != nullptr && !stays_at_top) {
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
    state_.options = options_by_game_[game->about.id];
    std::erase_if(state_.options.files, [&](const auto& file) {
        return std::ranges::none_of(game->about.options, [&](const Option& option) {
            return option.key == file.first && option.kind == OptionKind::file;
        });
    });
    if (!settings_fit(game->about, state_.options.settings)) {
        state_.options.settings.clear();
    }
    state_.options.settings.merge(default_settings(game->about));
    try {
        state_.scores = source.top_scores(game->about);
    } catch (const std::exception& error) {
        state_.scores_problem = safe_prose(error.what());
    }
}

std::optional<Choice> Chooser::press(const ChooserSource& source, const InputEvent& event) {
    if (is_letter(event, U'u')) {
        return choose_save(display_, painter(), source);
    }
    if (is_letter(event, U'p')) {
        edit_settings(display_, painter(), settings_);
    } else if (const auto score = event.clicked<StoredScore>()) {
        source.replay(score->id);
    } else if (const GameList::Game* game = state_.game()) {
        return press_on_game(source, event, *game);
    }
    return std::nullopt;
}

std::optional<Choice> Chooser::press_on_game(const ChooserSource& source, const InputEvent& event,
                                             const GameList::Game& game) {
    const About& about = game.about;
    // A click on any other game has only selected it.
    const bool is_chosen = event.is(Key::enter) || event.clicked<ListItem>();
    bool starts_afresh = is_chosen || is_letter(event, U'n');
    if (game.is_saved && (is_chosen || is_letter(event, U'c'))) {
        return Choice{.game = about.id, .resume = true};
    }
    if (is_letter(event, U'd')) {
        return Choice{.game = about.id, .name = settings_.name, .is_daily = true};
    }
    if (is_letter(event, U't') && !game.contests.empty()) {
        return choose_contest(source, game);
    }
    if (is_letter(event, U'o')) {
        starts_afresh = edit_options(display_, painter(), about, state_.options);
        options_by_game_[about.id] = state_.options;
    } else if (is_letter(event, U's')) {
        browse_scores(display_, {about.title, state_.scores, {state_.scores_problem, Style::bad}},
                      source.replay);
    } else if (event.is(rules_key)) {
        browse_rules(display_, about);
    }
    return starts_afresh ? start_afresh(source, about) : std::nullopt;
}

std::optional<Choice> Chooser::start_afresh(const ChooserSource& source, const About& game) {
    Choice choice{.game = game.id, .options = state_.options, .name = settings_.name};
    if (session::computer_can_play(game)) {
        const auto picked = pick_opponent(display_, painter());
        if (!picked) {
            return std::nullopt;
        }
        choice.opponent = offered_opponents.at(*picked).choice;
    }
    const Option* const option = game.level_option();
    if (option == nullptr) {
        return choice;
    }
    state_.notices.clear();
    const std::vector<session::ListedLevel> levels = source.levels(choice);
    if (levels.empty()) {
        throw Error{"{} has no levels with these options.", game.title};
    }
    const auto level = choose_level(display_, game.title, levels);
    if (!level) {
        return std::nullopt;
    }
    choice.options.settings[option->key] = *level;
    return choice;
}

std::optional<Choice> Chooser::choose_contest(const ChooserSource& source,
                                              const GameList::Game& game) {
    std::vector<Choice> choices;
    std::vector<MenuItem> items;
    for (const GameList::Contest& contest : game.contests) {
        choices.push_back({.game = game.about.id, .name = settings_.name, .contest = contest.name});
        items.push_back({contest.name + ": " + describe_offer(contest, choices.back(), source)});
    }
    const auto picked = pick(display_, painter(), "Start an attempt", items);
    return picked ? std::optional{choices[*picked]} : std::nullopt;
}

Painter Chooser::painter() const {
    return [this](Canvas& canvas) { draw_chooser(canvas, state_); };
}

}  // namespace host::ui::visual
