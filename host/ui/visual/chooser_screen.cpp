#include "ui/visual/chooser_screen.hpp"

#include "core/options.hpp"
#include "core/words.hpp"
#include "ui/visual/dialogs.hpp"
#include "ui/visual/options_form.hpp"
#include "ui/visual/page.hpp"
#include "ui/visual/score_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace host::ui::visual {
namespace {

Lines chooser_legend(const Canvas& canvas, const ChooserState& state) {
    Lines legend{key_hint(canvas, {Key::up, Key::down}, "choose")};
    if (const GameList::Game* game = state.game()) {
        const char* const start = game->about.level_option() == nullptr ? "play" : "levels";
        legend.push_back(key_hint(canvas, {Key::enter}, game->is_saved ? "continue" : start));
        if (game->is_saved) {
            legend.push_back(key_hint(canvas, {key_of(U'n')}, "new"));
        }
        legend.push_back(key_hint(canvas, {key_of(U'd')}, "daily"));
        if (!game->contests.empty()) {
            legend.push_back(key_hint(canvas, {key_of(U't')}, "contests"));
        }
        if (has_options_to_edit(game->about)) {
            legend.push_back(key_hint(canvas, {key_of(U'o')}, "options"));
        }
        legend.push_back(key_hint(canvas, {key_of(U's')}, "scores"));
        legend.push_back(key_hint(canvas, {rules_key}, "rules"));
    }
    if (state.list.has_saves) {
        legend.push_back(key_hint(canvas, {key_of(U'u')}, "unfinished"));
    }
    return legend;
}

Lines list_entries(const GameList& list) {
    Lines entries;
    for (const GameList::Game& game : list.games) {
        entries.push_back(styled(std::string{opening(game.about.title, 200)}));
        if (game.is_saved) {
            entries.back().push_back({" ●", Style::good});
        }
        if (!game.contests.empty()) {
            entries.back().push_back({" ★", Style::warning});
        }
    }
    for (const GameList::Problem& problem : list.problems) {
        entries.push_back({{"! ", Style::bad}, {problem.file_name, Style::faint}});
    }
    return entries;
}

void draw_list(Canvas& canvas, Rect area, const Lines& entries, int selected) {
    const int pitch = area.height >= 26 && 2 * count_of(entries) <= area.height ? 2 : 1;
    const int first = scroll_to(selected, area.height, count_of(entries));
    draw_scroll_bar(canvas, {area.right(), area.y, 1, area.height}, first, area.height,
                    count_of(entries));
    for (int row = first; row < count_of(entries) && area.height > 0; ++row) {
        canvas.write(area.cut_top(pitch), list_row(entries[static_cast<std::size_t>(row)],
                                                   area.width, row == selected, ListItem{row}));
    }
}

std::string list_options(const About& game, const ChosenOptions& chosen) {
    std::string list;
    for (const Option& option : game.options) {
        if (const auto value = describe_chosen(option, chosen)) {
            list += (list.empty() ? "" : ", ") + option.key + " " + *value;
        }
    }
    return list;
}

std::string announce_contests(const std::vector<GameList::Contest>& open) {
    return open.size() == 1 ? fmt::format("★ The contest {} is open.", open.front().name)
                            : fmt::format("★ {} contests are open.", open.size());
}

void add_section(Lines& lines, Line heading, Lines content) {
    lines.emplace_back();
    lines.push_back(std::move(heading));
    append(lines, std::move(content));
}

/// The selected game's scores, or why there are none.
Lines describe_scores(const ChooserState& state, Size room) {
    if (!state.scores_problem.empty()) {
        return wrap(state.scores_problem, room.width, Style::bad);
    }
    return state.scores.empty() ? wrap("No scores yet.", room.width, Style::faint)
                                : score_table(state.scores, room);
}

Lines describe_game(const ChooserState& state, const GameList::Game& game, Size room) {
    constexpr int least_rules_rows = 2;
    const About& about = game.about;
    Lines lines{styled(std::string{opening(about.title, 200)}, Style::title)};
    append(lines, wrap(opening(about.summary, 400), room.width));
    if (game.is_saved) {
        append(lines, wrap("● You have an unfinished run.", room.width, Style::good));
    }
    if (!game.contests.empty()) {
        append(lines, wrap(announce_contests(game.contests), room.width, Style::warning));
    }
    if (state.options.settings != default_settings(about) || !state.options.files.empty()) {
        append(lines, wrap(list_options(about, state.options), room.width, Style::warning));
    }
    // The scores come first, but leave room for the rules to begin.
    const int headings = 4;
    const int left = room.height - count_of(lines) - headings;
    Lines scores =
        describe_scores(state, {room.width, std::min(std::max(left - least_rules_rows, 11), 14)});
    Lines rules = rules_of(about, room.width);
    const int rules_rows = left - count_of(scores);
    if (rules_rows > 0) {
        Line heading = styled("Rules", Style::strong);
        if (count_of(rules) > rules_rows) {
            heading.push_back({"  ? shows the rest", Style::faint});
            rules.resize(static_cast<std::size_t>(rules_rows));
            if (rules.size() > 1 && width_of(rules.back()) == 0) {
                rules.pop_back();
            }
            rules.back().push_back({" …", Style::faint});
        }
        add_section(lines, std::move(heading), std::move(rules));
    }
    add_section(lines, styled("Top ten", Style::strong), std::move(scores));
    return lines;
}

Lines describe_empty_list(const GameList& list, int width) {
    Lines lines{styled("No games yet", Style::title)};
    append(lines,
           wrap("Copy a game's library into one of these folders, and it will appear here.\n\n",
                width));
    for (const std::string& folder : list.folders) {
        append(lines, wrap(folder, width, Style::faint));
    }
    return lines;
}

Lines describe_selection(const ChooserState& state, Size room) {
    if (const GameList::Game* game = state.game()) {
        return describe_game(state, *game, room);
    }
    if (const GameList::Problem* problem = state.problem()) {
        Lines lines{styled(problem->file_name + " did not load", Style::bad), {}};
        append(lines, wrap(problem->reason, room.width));
        return lines;
    }
    return state.list.loading > 0 ? Lines{} : describe_empty_list(state.list, room.width);
}

}  // namespace

const GameList::Game* ChooserState::game() const {
    const auto index = static_cast<std::size_t>(selected);
    return index < list.games.size() ? &list.games[index] : nullptr;
}

const GameList::Problem* ChooserState::problem() const {
    const auto index = static_cast<std::size_t>(selected) - list.games.size();
    return game() == nullptr && index < list.problems.size() ? &list.problems[index] : nullptr;
}

void draw_chooser(Canvas& canvas, const ChooserState& state) {
    Rect area = draw_page(canvas, {.title = "gamehost",
                                   .corner = {key_hint(canvas, {key_of(U'p')}, "name and theme")},
                                   .legend = chooser_legend(canvas, state),
                                   .legend_end = key_hint(canvas, {key_of(U'q')}, "exit")})
                    .body;
    area = area.inset(0, area.height > 12 ? 1 : 0);
    Lines notices = wrap_each(state.notices, area.width);
    if (const auto loading = static_cast<std::int64_t>(state.list.loading); loading > 0) {
        notices.push_back(styled("Loading " + counted(loading, "game") + "…", Style::faint));
    }
    canvas.write(area.cut_bottom(std::min(count_of(notices), area.height / 3)), notices);

    const Lines entries = list_entries(state.list);
    if (area.width < 50) {
        draw_list(canvas, area.cut_top(std::min(count_of(entries), area.height / 2 + 1)), entries,
                  state.selected);
        area.cut_top(1);
    } else if (!entries.empty()) {
        const int width = std::min(std::max(widest(entries) + 3, 28), area.width * 3 / 7);
        draw_list(canvas, area.cut_left(width), entries, state.selected);
        area.cut_left(area.width > 60 ? 6 : 3);
    }
    area.width = std::min(area.width, 90);
    canvas.write(area, describe_selection(state, area.size()));
}

}  // namespace host::ui::visual
