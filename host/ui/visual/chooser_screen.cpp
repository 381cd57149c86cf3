#include "ui/visual/chooser_screen.hpp"

#include "core/options.hpp"
#include "ui/visual/dialogs.hpp"
#include "ui/visual/keys.hpp"
#include "ui/visual/page.hpp"
#include "ui/visual/score_table.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

Lines chooser_legend(const Canvas& canvas, const Showcase& showcase) {
    Lines legend{key_hint(canvas, {Key::up, Key::down}, "choose")};
    if (const Shelf::Game* game = showcase.game()) {
        legend.push_back(key_hint(canvas, {Key::enter}, game->is_saved ? "continue" : "play"));
        if (game->is_saved) {
            legend.push_back(key_hint(canvas, {key_of(U'n')}, "new"));
        }
        if (!game->about.options.empty()) {
            legend.push_back(key_hint(canvas, {key_of(U'o')}, "options"));
        }
        legend.push_back(key_hint(canvas, {key_of(U's')}, "scores"));
        legend.push_back(key_hint(canvas, {rules_key}, "rules"));
    }
    return legend;
}

Lines shelf_entries(const Shelf& shelf) {
    Lines entries;
    for (const Shelf::Game& game : shelf.games) {
        entries.push_back(styled(std::string{opening(game.about.title, 200)}));
        if (game.is_saved) {
            entries.back().push_back({" ●", Style::good});
        }
    }
    for (const Shelf::Reject& reject : shelf.rejects) {
        entries.push_back({{"! ", Style::bad}, {reject.file_name, Style::faint}});
    }
    return entries;
}

void draw_shelf(Canvas& canvas, Rect area, const Lines& entries, int selected) {
    const int pitch = area.height >= 26 && 2 * count_of(entries) <= area.height ? 2 : 1;
    const int first = scroll_to(selected, area.height, count_of(entries));
    draw_scroll_bar(canvas, {area.right(), area.y, 1, area.height}, first, area.height,
                    count_of(entries));
    for (int row = first; row < count_of(entries) && area.height > 0; ++row) {
        canvas.write(area.cut_top(pitch),
                     list_row(entries[static_cast<std::size_t>(row)], area.width, row == selected));
    }
}

std::string list_options(const About& game, const Settings& settings) {
    std::string list;
    for (const Option& option : game.options) {
        if (const auto found = settings.find(option.key); found != settings.end()) {
            list += (list.empty() ? "" : ", ") + option.key + " " +
                    describe_value(option, found->second);
        }
    }
    return list;
}

void add_section(Lines& lines, Line heading, Lines content) {
    lines.emplace_back();
    lines.push_back(std::move(heading));
    append(lines, std::move(content));
}

Lines describe_game(const Showcase& showcase, const Shelf::Game& game, Size room) {
    constexpr int least_rules_rows = 2;
    const About& about = game.about;
    Lines lines{styled(std::string{opening(about.title, 200)}, Style::title)};
    append(lines, wrap(opening(about.summary, 400), room.width));
    if (game.is_saved) {
        append(lines, wrap("● You have an unfinished game.", room.width, Style::good));
    }
    if (showcase.options != default_settings(about)) {
        append(lines, wrap(list_options(about, showcase.options), room.width, Style::warning));
    }
    // The scores come first, but leave room for the rules to begin.
    const int headings = 4;
    const int left = room.height - count_of(lines) - headings;
    Lines scores = describe_scores(
        showcase, {room.width, std::min(std::max(left - least_rules_rows, 11), 14)});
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

Lines describe_empty_shelf(const Shelf& shelf, int width) {
    Lines lines{styled("No games yet", Style::title)};
    append(lines,
           wrap("Copy a game's library into one of these folders, and it will appear here.\n\n",
                width));
    for (const std::string& folder : shelf.folders) {
        append(lines, wrap(folder, width, Style::faint));
    }
    return lines;
}

Lines describe_selection(const Showcase& showcase, Size room) {
    if (const Shelf::Game* game = showcase.game()) {
        return describe_game(showcase, *game, room);
    }
    if (const Shelf::Reject* reject = showcase.reject()) {
        Lines lines{styled(reject->file_name + " did not load", Style::bad), {}};
        append(lines, wrap(reject->reason, room.width));
        return lines;
    }
    return describe_empty_shelf(showcase.shelf, room.width);
}

}  // namespace

const Shelf::Game* Showcase::game() const {
    const auto index = static_cast<std::size_t>(selected);
    return index < shelf.games.size() ? &shelf.games[index] : nullptr;
}

const Shelf::Reject* Showcase::reject() const {
    const auto index = static_cast<std::size_t>(selected) - shelf.games.size();
    return game() == nullptr && index < shelf.rejects.size() ? &shelf.rejects[index] : nullptr;
}

void draw_chooser(Canvas& canvas, const Showcase& showcase) {
    Rect area = draw_page(canvas, {.title = "gamehost",
                                   .legend = chooser_legend(canvas, showcase),
                                   .legend_end = key_hint(canvas, {key_of(U'q')}, "exit")})
                    .body;
    area = area.inset(0, area.height > 12 ? 1 : 0);
    const Lines notices = wrap_each(showcase.notices, area.width);
    canvas.write(area.cut_bottom(std::min(count_of(notices), area.height / 3)), notices);

    const Lines entries = shelf_entries(showcase.shelf);
    if (area.width < 50) {
        draw_shelf(canvas, area.cut_top(std::min(count_of(entries), area.height / 2 + 1)), entries,
                   showcase.selected);
        area.cut_top(1);
    } else if (!entries.empty()) {
        const int width = std::min(std::max(widest(entries) + 3, 28), area.width * 3 / 7);
        draw_shelf(canvas, area.cut_left(width), entries, showcase.selected);
        area.cut_left(area.width > 60 ? 6 : 3);
    }
    area.width = std::min(area.width, 90);
    canvas.write(area, describe_selection(showcase, area.size()));
}

Lines describe_scores(const Showcase& showcase, Size room) {
    if (!showcase.scores_problem.empty()) {
        return wrap(showcase.scores_problem, room.width, Style::bad);
    }
    return showcase.scores.empty() ? wrap("No scores yet.", room.width, Style::faint)
                                   : score_table(showcase.scores, room);
}

}  // namespace host::ui::visual
