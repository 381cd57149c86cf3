#include "cli/session/sitting.hpp"

#include "cli/advice.hpp"
#include "cli/output.hpp"
#include "cli/session/evidence.hpp"
#include "cli/session/saved_runs.hpp"
#include "core/options.hpp"
#include "play/saves.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <system_error>
#include <utility>

namespace host::cli {
namespace {

template <typename Value>
Value* pointer_to(std::optional<Value>& value) {
    return value ? &*value : nullptr;
}

play::Recording recording_for(const Plan& plan, const catalog::Loaded& game) {
    const About& about = game.runner.about();
    // A library may have been replaced since the chooser offered its options.
    const bool has_settings = plan.settings && settings_fit(about, *plan.settings);
    play::Recording recording = play::begin_recording(
        about, has_settings ? *plan.settings : parse_settings(about, plan.assignments), plan.seed,
        plan.name);
    const bool is_named_by_id = gamehost::lowercase(plan.game) == about.id;
    recording.header.local = {is_named_by_id ? std::nullopt : std::optional{game.library},
                              plan.scores_file, plan.record_file};
    return recording;
}

/// How to play another run like a resumed one.
Plan plan_like(const play::Header& header) {
    return {.game = header.local.library ? to_text(*header.local.library) : header.game,
            .settings = header.setup.options,
            .name = header.name_is_given ? std::optional{header.player} : std::nullopt,
            .scores_file = header.local.scores_file};
}

std::vector<std::string> log_notice(play::Run& run) {
    const auto log = run.runner().log_file();
    return log ? std::vector{"What the game printed is in " + to_text(*log)}
               : std::vector<std::string>{};
}

}  // namespace

Sitting::Sitting(Context& context, ui::Kind kind, Return after)
    : context_{context}, screen_{kind, context}, after_{after} {}

Exit Sitting::play(const Plan& plan) {
    status_ = Exit::done;
    while (play_new(plan) == ui::Afterwards::again) {
    }
    return status_;
}

Exit Sitting::resume(const std::optional<std::string>& game) {
    status_ = Exit::done;
    if (store_waiting_scores() && play::list_saves(context_.data.saves()).empty()) {
        return status_;
    }
    SavedRun saved = take_up_latest(context_, game);
    Seat seat{saved.library, std::move(saved.run), std::move(saved.save)};
    const play::Header header = seat.run.recording().header;
    if (header.local.record_file) {
        seat.record = play::reopen_record_file(*header.local.record_file, seat.run.recording());
    }
    if (!interface().is_visual()) {
        screen_.notify(fmt::format("Resuming {}. {} so far.", seat.run.game().title,
                                   describe_score(seat.run)));
    }
    const Plan plan = plan_like(header);
    for (auto next = take_seat(std::move(seat), plan, play::Arrival::resume);
         next == ui::Afterwards::again;) {
        next = play_new(plan);
    }
    return status_;
}

bool Sitting::store_waiting_scores() {
    const std::vector<std::string> lines = cli::store_waiting_scores(context_);
    for (const std::string& line : lines) {
        screen_.notify(line);
    }
    return !lines.empty();
}

void Sitting::show_failure(const std::exception& error) {
    conclude({.lines = {explain(error)}, .is_fault = true, .can_repeat = false}, Exit::done);
}

ui::Afterwards Sitting::play_new(const Plan& plan) {
    catalog::Loaded game = context_.catalog.load(plan.game);
    const play::Recording recording = recording_for(plan, game);
    if (plan.is_stored) {
        store_waiting_scores();
    }
    std::optional<play::Run> run;
    try {
        run.emplace(std::move(game.runner), recording);
    } catch (const runner::Fault& fault) {
        return report_crash({fault.what(), recording}, game.library, {});
    }

    Seat seat{.library = game.library, .run = *std::move(run)};
    if (plan.is_watched) {
        seat.reloader.emplace(context_.catalog.launch(), game.library, plan.assignments);
    }
    // An interface that cannot open should leave no save behind, and replace no recording.
    screen_.interface();
    if (plan.record_file) {
        seat.record = play::open_record_file(*plan.record_file, recording);
    }
    try {
        if (plan.is_stored) {
            seat.save = play::create_save(context_.data.saves(), recording);
            // So that whoever has played can drop a game in with one `cp`.
            platform::make_folders(context_.data.plugins());
        }
    } catch (const std::system_error& error) {
        if (!seat.save) {
            screen_.notify("This run cannot be saved. " + explain(error));
        }
    }
    return take_seat(std::move(seat), plan, play::Arrival::start);
}

ui::Afterwards Sitting::take_seat(Seat seat, const Plan& plan, play::Arrival arrival) {
    const play::Played played = play::play(
        seat.run, interface(),
        {pointer_to(seat.save), pointer_to(seat.record), pointer_to(seat.reloader)}, arrival);
    if (seat.record && !played.is_recorded) {
        status_ = Exit::failed;
    }
    if (played.crash) {
        std::vector<std::string> lines;
        if (played.is_saved) {
            lines.push_back("To carry on from just before it: " + resume_command(seat.run));
        }
        return report_crash(*played.crash, seat.library, std::move(lines));
    }
    if (seat.run.is_over()) {
        if (seat.save && !played.is_saved) {
            // Left in place, it would offer to resume a run whose score is about to be stored.
            play::clear_save(*std::exchange(seat.save, std::nullopt));
        }
        return finish(seat, plan);
    }
    // When the output is a pipe, its reader has gone, and the run should end without a word.
    if (played.is_saved && after_ == Return::to_shell &&
        (interface().is_visual() || platform::is_terminal(platform::Stream::output))) {
        screen_.say_afterwards("Saved. To carry on: " + resume_command(seat.run));
    }
    return ui::Afterwards::done;
}

ui::Afterwards Sitting::finish(Seat& seat, const Plan& plan) {
    const Score& score = seat.run.step().score;
    Scored scored;
    if (plan.is_stored) {
        scored = store_score(context_, seat.run, std::move(seat.save));
    } else if (score.ranked && interface().is_visual()) {
        scored.lines = {describe_score(seat.run) + ", not stored."};
    }
    try {
        seat.run.runner().close();
    } catch (const runner::Fault& fault) {
        return report_crash({fault.what(), seat.run.recording()}, seat.library, scored.lines);
    }
    std::ranges::copy(log_notice(seat.run), std::back_inserter(scored.lines));
    // Another go would overwrite the recording.
    ui::Ending ending{.lines = scored.lines, .score_id = scored.id, .can_repeat = !seat.record};
    try {
        if (interface().is_visual()) {
            ending.table = top_scores(context_, {seat.run.game().id, score.variant});
        }
    } catch (const Error&) {
        // The table is a courtesy. Where the database matters, `lines` say what is wrong with it.
    }
    return conclude(std::move(ending), scored.status);
}

ui::Afterwards Sitting::report_crash(const play::Crash& crash, const Path& library,
                                     std::vector<std::string> lines) {
    lines.insert(lines.begin(), crash.message);
    if (const auto evidence = keep_evidence(context_, crash.reproduction, library, "fault")) {
        lines.push_back("To see it happen again: " + evidence->command);
    }
    return conclude({.lines = std::move(lines), .is_fault = true, .can_repeat = false},
                    Exit::plugin_failed);
}

ui::Afterwards Sitting::conclude(ui::Ending ending, Exit status) {
    status_ = std::max(status_, status);
    ending.has_chooser = after_ == Return::to_chooser;
    return screen_.conclude(std::move(ending));
}

std::string Sitting::resume_command(const play::Run& run) const {
    return context_.suggest("resume " + run.game().id);
}

}  // namespace host::cli
