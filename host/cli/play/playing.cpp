#include "cli/play/playing.hpp"

#include "cli/advice.hpp"
#include "cli/fault_recording.hpp"
#include "cli/play/replaying.hpp"
#include "cli/play/result_lines.hpp"
#include "core/unicode.hpp"
#include "session/contest_entry.hpp"
#include "session/levels.hpp"
#include "session/resume.hpp"
#include "session/saves.hpp"
#include "ui/loop.hpp"
#include "ui/score_line.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <utility>

namespace host::cli {

Playing::Playing(Context& context, ui::Kind kind, Return after)
    : context_{context}, screen_{kind, context}, after_{after} {}

ui::Replayer Playing::replayer() {
    return score_replayer(context_, screen_);
}

Exit Playing::play(const session::Plan& plan, bool is_watched,
                   std::optional<catalog::Loaded> game) {
    status_ = Exit::done;
    loaded_ = std::move(game);
    play_new_runs(ui::EndChoice::again, plan, is_watched);
    return status_;
}

Exit Playing::resume(const std::optional<std::string>& game, const std::optional<std::string>& id) {
    status_ = Exit::done;
    std::optional<session::LiveRun> run = open_save(game, id);
    if (!run) {
        return status_;
    }
    if (!interface().is_visual()) {
        screen_.notify(fmt::format("Resuming {}. {} so far.", run->run().game().title,
                                   ui::describe_score(session::result_of(run->run()))));
    }
    const session::Plan plan = session::plan_like(run->run().recording().header);
    const ui::EndChoice next = play_run(*run, nullptr);
    run.reset();
    play_new_runs(next, plan, false);
    return status_;
}

bool Playing::store_waiting_scores() {
    const std::vector<std::string> lines = store_waiting_scores_and_tell(context_);
    for (const std::string& line : lines) {
        screen_.notify(line);
    }
    return !lines.empty();
}

void Playing::show_problem(const std::exception& error) {
    conclude({.lines = {explain(error)}, .is_fault = true, .can_repeat = false}, Exit::done);
}

std::optional<session::LiveRun> Playing::open_save(const std::optional<std::string>& game,
                                                   const std::optional<std::string>& id) {
    if (id) {
        const recording::SaveFile save = session::find_save(context_, *id);
        if (game && gamehost::lowercase(*game) != save.game) {
            throw UsageError{"That is a run of {}, not of {}.", save.game, in_quotes(*game)};
        }
        store_waiting_scores();
        if (!save.has_ended) {
            return session::resume_save(context_, save);
        }
        status_ = platform::stamp_of(save.path) ? Exit::failed : Exit::done;
        return std::nullopt;
    }
    if (store_waiting_scores() && recording::list_saves(context_.data.saves()).empty()) {
        return std::nullopt;
    }
    try {
        std::vector<Error> passed_over;
        session::LiveRun run = session::resume_latest(context_, game, passed_over);
        for (const Error& problem : passed_over) {
            run.add_notice(safe_prose("A later run was passed over. " + explain(problem)));
        }
        return run;
    } catch (const session::NothingToResume& none) {
        throw Error{"{} Start one with: {}", none.what(),
                    context_.suggest("play " + (game ? none.game : "GAME"))};
    }
}

void Playing::play_new_runs(ui::EndChoice next, session::Plan plan, bool is_watched) {
    for (; next != ui::EndChoice::done; next = play_new_run(plan, is_watched)) {
        if (next == ui::EndChoice::next_level && next_level_) {
            plan = *next_level_;
        }
    }
}

ui::EndChoice Playing::play_new_run(session::Plan& plan, bool is_watched) {
    try {
        std::optional<catalog::Loaded> game = std::exchange(loaded_, std::nullopt);
        session::LiveRun run = game ? session::start_run(context_, plan, *std::move(game))
                                    : session::start_run(context_, plan);
        if (plan.is_stored) {
            store_waiting_scores();
        }
        const Setup& setup = run.run().recording().header.setup;
        plan.files = setup.files;
        if (!is_watched) {
            plan.settings = setup.options;
            return play_run(run, nullptr);
        }
        session::Reloader reloader{context_.catalog.launch(), run.library(), plan.assignments};
        return play_run(run, &reloader);
    } catch (const session::RunFault& fault) {
        return report_fault(fault, {});
    }
}

ui::EndChoice Playing::play_run(session::LiveRun& run, session::Reloader* reloader) {
    try {
        ui::play(run, interface(), {reloader, explain});
    } catch (const session::RunFault& fault) {
        if (!run.save().is_whole()) {
            return report_fault(fault, {});
        }
        return report_fault(fault, {"To carry on from just before it: " + resume_command(run)});
    }
    if (!run.record_file().problem().empty()) {
        status_ = Exit::failed;
    }
    if (run.run().is_over()) {
        return finish(run, reloader != nullptr);
    }
    suspend(run);
    return ui::EndChoice::done;
}

void Playing::suspend(session::LiveRun& run) {
    run.suspend();
    const session::RunFile& save = run.save();
    // When the output is a pipe, its reader has gone, and the run should end without a word.
    const bool is_watched =
        interface().is_visual() || platform::is_terminal(platform::Stream::output);
    if (!save.problem().empty()) {
        status_ = Exit::failed;
        const std::string failure =
            (save.exists() ? "The latest moves were not saved. " : "The run was not saved. ") +
            save.problem();
        after_ == Return::to_shell ? screen_.say_afterwards(failure) : screen_.notify(failure);
    } else if (save.is_whole() && after_ == Return::to_shell && is_watched) {
        screen_.say_afterwards("Saved. To carry on: " + resume_command(run));
    }
}

ui::EndChoice Playing::finish(session::LiveRun& run, bool is_watched) {
    const Clock::time_point start = Clock::now();
    const auto keep_waiting = [&] {
        return Clock::now() - start < ui::unnoticed_wait ||
               interface().keep_waiting("Waiting for another program to unlock the scores.");
    };
    const session::Result result =
        session::store_score(context_, run, {.keep_waiting = keep_waiting});
    // Another go would overwrite the recording.
    ui::Ending ending{.lines = result_lines(result), .can_repeat = !run.record_file().is_wanted()};
    if (run.run().is_in_contest() && (result.problem || !may_play_again(context_, run.run()))) {
        ending.can_repeat = false;
    }
    if (result.problem && run.save().is_whole()) {
        ending.lines.emplace_back("It is kept, and will be stored the next time you play.");
    } else if (result.problem) {
        ending.lines.emplace_back("It could not be kept for later either.");
        if (run.save().exists()) {
            ending.lines.push_back("The first moves are saved. To carry on from there: " +
                                   resume_command(run));
        }
    } else if (result.receipt) {
        ending.score_id = result.receipt->id;
    } else if (!run.is_stored() && result.score.ranked && interface().is_visual()) {
        ending.lines = {ui::describe_score(result) + ", not stored."};
    }
    try {
        run.close();
    } catch (const session::RunFault& fault) {
        return report_fault(fault, ending.lines);
    }
    if (const auto log = run.run().runner().log_file()) {
        ending.lines.push_back("What the game printed is in " + to_text(*log));
    }
    try {
        // If the database has just failed, asking it again would be a second wait.
        if (interface().is_visual() && !result.problem) {
            ending.table =
                session::top_scores(context_, {run.run().game().id, result.score.variant});
        }
    } catch (const Error&) {
        // The end screen can do without the table. If the database matters, the lines say why.
    }
    // A watched run stays on the level that its author named.
    next_level_ =
        ending.can_repeat && !is_watched ? session::plan_for_next_level(run) : std::nullopt;
    ending.has_next_level = next_level_.has_value();
    ending.replay = score_replayer(context_, screen_, to_text(run.library()));
    return conclude(std::move(ending), has_failed(result) ? Exit::failed : Exit::done);
}

ui::EndChoice Playing::report_fault(const session::RunFault& fault,
                                    std::vector<std::string> lines) {
    lines.insert(lines.begin(), explain(fault));
    if (const auto kept = fault.reproduction ? keep_fault_recording(context_, *fault.reproduction,
                                                                    fault.library, "fault")
                                             : std::nullopt) {
        lines.push_back("To see it happen again: " + kept->command);
    }
    return conclude({.lines = std::move(lines), .is_fault = true, .can_repeat = false},
                    Exit::plugin_failed);
}

ui::EndChoice Playing::conclude(ui::Ending ending, Exit status) {
    status_ = std::max(status_, status);
    ending.has_chooser = after_ == Return::to_chooser;
    return screen_.conclude(std::move(ending));
}

std::string Playing::resume_command(const session::LiveRun& run) const {
    return context_.suggest("resume " + run.run().game().id);
}

}  // namespace host::cli
