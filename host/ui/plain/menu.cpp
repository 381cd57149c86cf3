#include "ui/plain/menu.hpp"

#include "core/nearest.hpp"
#include "core/options.hpp"
#include "core/unicode.hpp"
#include "ui/contest_offer.hpp"
#include "ui/opponents.hpp"
#include "ui/save_table.hpp"
#include "ui/score_table.hpp"
#include "ui/table.hpp"

#include <fmt/format.h>
#include <gamehost/words.hpp>

#include <algorithm>

namespace host::ui {
namespace {

struct MenuItem {
    std::string word;
    std::string note{};
};

/// The index of the item that is chosen, by its word or its number. Empty if the person has left.
std::optional<std::size_t> pick_item(const std::vector<MenuItem>& items, std::string_view question,
                                     const Dialogue& dialogue) {
    std::vector<std::string> words;
    std::vector<std::vector<std::string>> rows;
    for (const MenuItem& item : items) {
        words.push_back(item.word);
        rows.push_back({fmt::format("{}.", words.size()), item.word, item.note});
    }
    dialogue.say('\n' + format_table(rows, {Align::right}, "  "));
    while (const auto line = dialogue.ask(question)) {
        const std::string answer = gamehost::lowercase(gamehost::trim(*line));
        const auto word = std::ranges::find(words, answer, gamehost::lowercase);
        const auto number = gamehost::parse_number<std::size_t>(answer);
        if (number && *number >= 1 && *number <= items.size()) {
            return *number - 1;
        }
        if (word != words.end()) {
            return word - words.begin();
        }
        if (!answer.empty()) {
            dialogue.say(fmt::format("{} is not on the list.{}\n", in_quotes(gamehost::trim(*line)),
                                     number ? "" : did_you_mean(answer, words)));
        }
    }
    return std::nullopt;
}

std::string describe_problems(const GameList& list) {
    std::string text;
    for (const GameList::Problem& problem : list.problems) {
        text += problem.reason + '\n';
    }
    if (list.games.empty()) {
        text += "There are no games. These folders were searched:\n";
        for (const std::string& folder : list.folders) {
            text += "  " + folder + '\n';
        }
    }
    return text;
}

std::optional<GameList::Game> pick_game(const GameList& list, const Dialogue& dialogue) {
    std::vector<MenuItem> items;
    for (const GameList::Game& game : list.games) {
        items.push_back({game.about.id, game.about.title});
    }
    const auto picked = pick_item(items, "Which game (number or id)? ", dialogue);
    return picked ? std::optional{list.games[*picked]} : std::nullopt;
}

/// Empty if the person has left.
std::optional<Choice> choose_new_run(const About& game, const Dialogue& dialogue) {
    Choice choice{.game = game.id, .options = {default_settings(game)}};
    if (!session::computer_can_play(game)) {
        return choice;
    }
    std::vector<MenuItem> items;
    items.reserve(offered_opponents.size());
    for (const OfferedOpponent& offered : offered_opponents) {
        items.push_back({std::string{offered.word}, std::string{offered.description}});
    }
    const auto picked = pick_item(items, "Against whom (number or word)? ", dialogue);
    if (!picked) {
        return std::nullopt;
    }
    choice.opponent = offered_opponents.at(*picked).choice;
    return choice;
}

std::string describe_scores(const ChooserSource& source, const About& game) {
    try {
        return scores_by_variant(game.title, source.top_scores(game));
    } catch (const std::exception& error) {
        return safe_prose(error.what()) + '\n';
    }
}

/// Empty unless a run is to be continued.
std::optional<Choice> pick_save(const ChooserSource& source, const Dialogue& dialogue) {
    const std::vector<session::SaveSummary> saves = source.saves();
    std::vector<MenuItem> items;
    items.reserve(saves.size() + 1);
    for (const session::SaveSummary& save : saves) {
        items.push_back({save.run, describe_save(save) + ". " + save.problem});
    }
    items.push_back({"BACK"});
    const std::size_t picked =
        pick_item(items, "Which run (number or id)? ", dialogue).value_or(saves.size());
    if (picked == saves.size()) {
        return std::nullopt;
    }
    const session::SaveSummary& save = saves[picked];
    const auto action = pick_item({{"CONTINUE"}, {"REMOVE", "for good"}, {"BACK"}},
                                  "Choose (number or word): ", dialogue);
    if (action == 0U) {
        return Choice{.game = save.game, .resume = true, .run = save.run};
    }
    try {
        if (action == 1U) {
            source.remove_save(save.run);
        }
    } catch (const std::exception& error) {
        dialogue.say(safe_prose(error.what()) + '\n');
    }
    return std::nullopt;
}

/// Empty unless an attempt is to be started.
std::optional<Choice> pick_contest(const ChooserSource& source, const Dialogue& dialogue) {
    std::vector<Choice> choices;
    std::vector<MenuItem> items;
    for (const GameList::Game& game : source.list().games) {
        for (const GameList::Contest& contest : game.contests) {
            choices.push_back({.game = game.about.id, .contest = contest.name});
            items.push_back({contest.name, game.about.title + ": " +
                                               describe_offer(contest, choices.back(), source)});
        }
    }
    items.push_back({"BACK"});
    const std::size_t picked =
        pick_item(items, "Which contest (number or name)? ", dialogue).value_or(choices.size());
    return picked < choices.size() ? std::optional{choices[picked]} : std::nullopt;
}

std::vector<MenuItem> main_items(const GameList& offered) {
    std::vector<MenuItem> items{{"PLAY"}, {"SCORES"}, {"EXIT"}};
    // These come last, so that a script's numbers mean the same with a save or without.
    if (std::ranges::any_of(offered.games, &GameList::Game::is_saved)) {
        items.push_back({"CONTINUE", "an unfinished run"});
    }
    if (offered.has_saves) {
        items.push_back({"SAVES", "choose one to continue or remove"});
    }
    if (std::ranges::any_of(offered.games, [](auto& game) { return !game.contests.empty(); })) {
        items.push_back({"CONTESTS", "start an attempt at one that is open"});
    }
    return items;
}

}  // namespace

std::optional<Choice> run_menu(const ChooserSource& source, const Dialogue& dialogue) {
    for (;;) {
        const std::vector<MenuItem> items = main_items(source.list());
        const auto picked = pick_item(items, "Choose (number or word): ", dialogue);
        if (!picked || items[*picked].word == "EXIT") {
            return std::nullopt;
        }
        if (const std::string& word = items[*picked].word; word == "SAVES" || word == "CONTESTS") {
            if (auto choice = (word == "SAVES" ? pick_save : pick_contest)(source, dialogue)) {
                return choice;
            }
            continue;
        }
        const bool resumes = items[*picked].word == "CONTINUE";
        GameList list = source.list();
        dialogue.say(describe_problems(list));
        std::erase_if(list.games, [&](const auto& game) { return resumes && !game.is_saved; });
        if (list.games.empty()) {
            continue;
        }
        const auto game = pick_game(list, dialogue);
        if (!game) {
            return std::nullopt;
        }
        if (items[*picked].word != "SCORES") {
            return resumes ? Choice{.game = game->about.id, .resume = true}
                           : choose_new_run(game->about, dialogue);
        }
        dialogue.say('\n' + describe_scores(source, game->about));
    }
}

}  // namespace host::ui
