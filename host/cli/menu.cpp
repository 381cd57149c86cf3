#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/play/playing.hpp"
#include "cli/play_flags.hpp"
#include "core/options.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "scores/contests/name.hpp"
#include "session/levels.hpp"
#include "session/saves.hpp"
#include "session/scoring.hpp"

#include <set>

namespace host::cli {
namespace {

/// Which games have saves. The chooser asks twice a second, so the folder is read again only once a
/// save has come or gone.
struct SavedGames {
    std::set<std::string> unfinished{};
    bool has_any = false;
    std::optional<std::filesystem::file_time_type> folder_time{};

    void update(const Path& folder) {
        std::error_code no_folder;
        const auto time = last_write_time(folder, no_folder);
        if (time == folder_time) {
            return;
        }
        *this = {.folder_time = time};
        for (const recording::SaveFile& save : recording::list_saves(folder)) {
            has_any = true;
            if (!save.has_ended) {
                unfinished.insert(save.game);
            }
        }
    }
};

/// The contests' rules, which are read again only once the database has changed.
struct KnownContests {
    std::vector<scores::Rules> all{};
    std::optional<platform::FileStamp> stamp{};

    void update(const DataFolder& data) {
        if (const auto now = platform::stamp_of(data.database()); now != stamp) {
            stamp = now;
            try {
                all = scores::Contests{data}.all();
            } catch (const Error&) {
                // The chooser shows what is wrong in place of the scores.
            }
        }
    }

    [[nodiscard]] std::vector<ui::GameList::Contest> open_for(const std::string& game) const {
        std::vector<ui::GameList::Contest> open;
        for (const scores::Rules& rules : all) {
            if (rules.game == game && rules.is_open_at(timestamp_now())) {
                open.push_back({rules.contest, rules.deadline.value_or(""), rules.max_attempts});
            }
        }
        return open;
    }
};

/// Each is played through, so the chooser shows only as many as anyone would look at.
std::vector<session::SaveSummary> latest_saves(Context& context) {
    constexpr std::size_t most = 50;
    std::vector<session::SaveSummary> summaries;
    for (const recording::SaveFile& save : recording::list_saves(context.data.saves())) {
        if (summaries.size() < most) {
            summaries.push_back(session::summarise_save(context, save));
        }
    }
    return summaries;
}

ui::GameList list_games(Context& context, const catalog::Listing& listing, SavedGames& saved,
                        KnownContests& contests) {
    contests.update(context.data);
    saved.update(context.data.saves());
    ui::GameList list{.has_saves = saved.has_any, .loading = listing.loading};
    for (const catalog::Game& game : listing.games) {
        list.games.push_back({game.about, saved.unfinished.contains(game.about.id),
                              contests.open_for(game.about.id)});
    }
    for (const catalog::Problem& problem : listing.problems) {
        list.problems.push_back({safe_line(to_text(problem.path.filename())), problem.message});
    }
    for (const catalog::Folder& folder : context.catalog.folders()) {
        list.folders.push_back(safe_line(to_text(folder.path)));
    }
    return list;
}

/// `plan`, with what the player has chosen. A name that it has already is kept.
session::Plan plan_of(const ui::Choice& choice, session::Plan plan) {
    plan.game = choice.game;
    plan.contest = choice.is_daily ? scores::daily_contest() : choice.contest;
    if (plan.contest.empty()) {
        plan.settings = choice.options.settings;
    }
    plan.opponent = choice.opponent;
    plan.name = plan.name ? plan.name : choice.name;
    for (const auto& [key, file] : choice.options.files) {
        plan.files[key] = read_option_file(file);
    }
    return plan;
}

Exit run_menu(const Arguments& arguments, Context& context) {
    const session::Plan plan{.name = read_name(arguments), .is_stored = !arguments.has("no-store")};
    Playing playing{context, read_ui(arguments), Playing::Return::to_chooser};
    SavedGames saved;
    KnownContests contests;
    const ui::ChooserSource source{
        [&] { return list_games(context, context.catalog.list(), saved, contests); },
        [&] { return list_games(context, context.catalog.list_so_far(), saved, contests); },
        [&](const About& game) { return session::top_scores(context, {.game = game.id}); },
        [&] { return latest_saves(context); },
        [&](const std::string& run) {
            session::discard_save(session::find_save(context, run));
            saved = {};
        },
        [&](const ui::Choice& choice) {
            return session::list_levels(context, plan_of(choice, plan));
        },
        playing.replayer(),
        [&](const ui::Choice& choice) {
            const std::string player = plan_of(choice, plan).name.value_or(default_player_name());
            return scores::Store{context.data}.attempts(choice.contest, choice.game, player);
        }};
    if (plan.is_stored) {
        playing.store_waiting_scores();
    }
    Exit status = Exit::done;
    while (const auto choice = playing.interface().choose(source)) {
        saved = {};
        try {
            const Exit played = choice->resume ? playing.resume(choice->game, choice->run)
                                               : playing.play(plan_of(*choice, plan));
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
            .data_folder = DataFolderUse::writes,
            .run = run_menu};
}

}  // namespace host::cli
