#include "session/live_run.hpp"

#include "core/advice.hpp"
#include "recording/saves.hpp"
#include "session/contest_entry.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace host::session {
namespace {

using std::chrono::milliseconds;

/// How long a game may keep the player watching. After that its ticks run with no delay, which
/// soon brings one that asks for them without end to the limit.
constexpr milliseconds longest_animation{20'000};

RunFile::Create save_maker(const DataFolder& data) {
    return [data](const Recording& recording) {
        recording::RecordingFile save = recording::create_save(data.saves(), recording);
        try {
            // Whoever has played can then drop a game in with one `cp`.
            platform::make_folders(data.plugins());
        } catch (const std::system_error&) {
            // The run does not need that folder.
        }
        return save;
    };
}

}  // namespace

template <typename Move>
auto LiveRun::catching_faults(const Move& move) {
    const bool is_forced = run_.is_tick_due(timer_) || run_.is_computers_turn();
    try {
        return move();
    } catch (const runner::Fault& fault) {
        const Recording reproduction = run_.reproduction();
        record_.catch_up(reproduction, notices_);
        if (is_forced) {
            run_.take_back_in_recording();
            save_.catch_up(run_.recording(), notices_);
        }
        throw RunFault{fault, reproduction, library_};
    } catch (const recording::BadRecording& bad) {
        // Only an undo or a redo gives the game its moves a second time.
        throw RunFault{Error{{AdviceKind::have_game_checked},
                             "{} did not take the same moves in the same way twice: {}.",
                             run_.game().id,
                             bad.what()},
                       run_.reproduction(), library_};
    }
}

LiveRun::LiveRun(const DataFolder& data, Path library, Run run, bool is_stored)
    : data_{data},
      library_{std::move(library)},
      run_{std::move(run)},
      is_stored_{is_stored},
      save_{is_stored ? save_maker(data) : nullptr} {}

LiveRun::LiveRun(const DataFolder& data, Path library, Run run, recording::RecordingFile save)
    : LiveRun{data, std::move(library), std::move(run), true} {
    save_ = RunFile{save_maker(data), std::move(save)};
}

void LiveRun::withhold_score(std::string reason) {
    is_stored_ = false;
    if (!save_.exists()) {
        save_ = {};
    }
    add_notice(std::move(reason));
}

Update LiveRun::begin(runner::Timer timer) {
    timer_ = timer;
    const bool lacks_clock =
        run_.game().is_real_time() && timer == runner::Timer::absent && !run_.is_over();
    if (is_attempt() && lacks_clock) {
        throw UsageError{{AdviceKind::use_clock},
                         "{} is played against the clock. Playing it with none is help, which a "
                         "contest does not allow.",
                         run_.game().title};
    }
    open_record_file();
    if (is_attempt()) {
        add_notice(count_attempt(data_, run_));
    }
    if (lacks_clock && !run_.history().is_assisted()) {
        run_.apply({RecordedEvent::Kind::assist, std::string{recording::assist_no_clock}});
    }
    restart_timer();
    return publish(save_.exists() ? Cause::resume : Cause::start);
}

void LiveRun::open_record_file() {
    const std::optional<Path>& path = run_.recording().header.local.record_file;
    if (!path) {
        return;
    }
    const auto make_again = [path = *path](const Recording& recording) {
        if (platform::stamp_of(path)) {
            throw Error{"{} has been replaced by another file.", to_text(path)};
        }
        return recording::open_record_file(path, recording);
    };
    if (auto file = save_.exists() ? recording::reopen_record_file(*path, run_.recording())
                                   : recording::open_record_file(*path, run_.recording())) {
        record_ = RunFile{make_again, std::move(file)};
    }
}

LiveRun::Turn LiveRun::turn() const {
    if (run_.is_over()) {
        return Turn::over;
    }
    if (run_.rewind_progress()) {
        return Turn::rewind;
    }
    if (run_.is_tick_due(timer_) || run_.prompt_is_answered() || run_.history().is_full()) {
        return Turn::host;
    }
    return run_.is_computers_turn() ? Turn::computer : Turn::player;
}

milliseconds LiveRun::delay() const {
    return std::min(milliseconds{run_.step().next.delay_ms}, longest_animation - animated_);
}

Update LiveRun::make_host_move() {
    if (run_.is_tick_due(timer_)) {
        animated_ += delay();
        return apply({RecordedEvent::Kind::ticks}, Cause::tick);
    }
    if (run_.prompt_is_answered()) {
        return answer(run_.recording().header.player);
    }
    add_notice("This run has reached the size limit of a recording, so it ends here.");
    return leave();
}

Update LiveRun::answer(std::string_view line) {
    if (run_.is_computers_turn()) {
        return {.refusal = "It is the computer's turn."};
    }
    const std::string former_name = run_.history().player();
    const auto refusal = catching_faults([&] { return run_.answer(line, Ticking::ahead); });
    // An attempt that gets no score must count under the name that the game was given, too.
    if (is_attempt() && run_.history().player() != former_name) {
        try_to_note_attempt(data_, run_);
    }
    return refusal ? Update{.refusal = *refusal} : publish(Cause::command);
}

Update LiveRun::leave() {
    return apply({RecordedEvent::Kind::leave}, Cause::command);
}

void LiveRun::undo() {
    if (run_.can_undo()) {
        rewind(RecordedEvent::Kind::undo);
    }
}

void LiveRun::redo() {
    if (run_.can_redo()) {
        rewind(RecordedEvent::Kind::redo);
    }
}

Update LiveRun::continue_rewind() {
    return catching_faults([&] { return run_.continue_rewind(); }) ? publish(Cause::rewind)
                                                                   : Update{};
}

void LiveRun::cancel_rewind() {
    catching_faults([&] { run_.cancel_rewind(); });
}

Deadline LiveRun::tick_due() const {
    return tick_timer_ && !is_hint_awaited() ? Deadline{tick_timer_->due()} : std::nullopt;
}

Update LiveRun::tick_if_due(Clock::time_point now) {
    const bool is_due = tick_timer_ && !is_hint_awaited() && run_.step().next.waits() &&
                        tick_timer_->take_tick(now);
    return is_due ? apply({RecordedEvent::Kind::ticks}, Cause::tick) : Update{};
}

void LiveRun::restart_timer() {
    tick_timer_.reset();
    if (run_.game().is_real_time() && timer_ == runner::Timer::running) {
        tick_timer_.emplace(milliseconds{run_.game().tick_period_ms}, Clock::now());
    }
}

Update LiveRun::reload(Reloader& reloader) {
    Reloader::Result result = reloader.reload(run_);
    if (!result.has_reloaded) {
        return {.notices = {std::move(result.message)}};
    }
    add_notice(std::move(result.message));
    record_.start_over();
    restart_timer();
    return publish(Cause::rewind);
}

void LiveRun::suspend() {
    save_.catch_up(run_.recording(), notices_);
}

void LiveRun::close() {
    catching_faults([&] { run_.runner().close(); });
}

void LiveRun::rewind(RecordedEvent::Kind kind) {
    catching_faults([&] { run_.begin_rewind({kind}); });
}

Update LiveRun::apply(const RecordedEvent& event, Cause cause) {
    catching_faults([&] { run_.apply(event, Ticking::ahead); });
    return publish(cause);
}

void LiveRun::write_files() {
    save_.catch_up(run_.recording(), notices_);
    record_.catch_up(run_.recording(), notices_);
}

Update LiveRun::publish(Cause cause) {
    if (!run_.step().next.ticks()) {
        animated_ = {};
    }
    // Whatever was being searched for belongs to an earlier step.
    reply_.cancel();
    hint_.cancel();
    run_.mark_end();
    write_files();
    View view = run_.view(cause);
    view.is_saved = save_.is_whole();
    return {.view = view, .notices = std::exchange(notices_, {})};
}

}  // namespace host::session
