#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/play/playing.hpp"
#include "cli/play_flags.hpp"
#include "core/options.hpp"
#include "core/unicode.hpp"
#include "recording/saves.hpp"
#include "session/scoring.hpp"

#include <set>

namespace host::cli {
namespace {

ui::GameList list_games(Context& context) {
    std::set<std::string> saved;
    for (const recording::SaveFile& save : recording::list_saves(context.data.saves())) {
        if (!save.has_ended) {
            saved.insert(save.game);
        }
    }
    const catalog::Listing listing = context.catalog.list();
    ui::GameList list;
    for (const catalog::Game& game : listing.games) {
        list.games.push_back({game.about, saved.contains(game.about.id)});
    }
    for (const catalog::Problem& problem : listing.problems) {
        list.problems.push_back({safe_line(to_text(problem.path.filename())), problem.message});
    }
    for (const catalog::Folder& folder : context.catalog.folders()) {
        list.folders.push_back(safe_line(to_text(folder.path)));
    }
    return list;
}

Exit run_menu(const Arguments& arguments, Context& context) {
    session::Plan plan{.name = read_name(arguments), .is_stored = !arguments.has("no-store")};
    const ui::ChooserSource source{
        [&] { return list_games(context); },
        [&](const About& game) { return session::top_scores(context, {.game = game.id}); }};
    Playing playing{context, read_ui(arguments), Playing::Return::to_chooser};
    if (plan.is_stored) {
        playing.store_waiting_scores();
    }
    Exit status = Exit::done;
    while (const auto choice = playing.interface().choose(source)) {
        plan.game = choice->game;
        plan.settings = choice->options;
        try {
            const Exit played = choice->resume ? playing.resume(plan.game) : playing.play(plan);
            status = played == Exit::failed ? played : status;
        } catch (const std::runtime_error& error) {
            playing.show_problem(error);
        }
    }
    return status;
}

}  // namespace

Command menu_command() {
    return {.summary = "choose a game and play it",
            .description =
                "Plays games that ship as shared libraries, and keeps their scores. With no "
                "command, it lets you choose a game and see its scores.",
            .flags = {ui_flag(), name_flag(), no_store_flag()},
            .examples = {{"", "Opens the chooser."},
                         {"play gridworld", "Plays one game."},
                         {"scores wtk", "Shows a game's top ten."}},
            .run = run_menu};
}

}  // namespace host::cli
