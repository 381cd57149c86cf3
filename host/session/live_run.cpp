#include "session/live_run.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "recording/saves.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace host::session {
namespace {

using std::chrono::milliseconds;

/// How long a game may keep the player watching. After that its ticks run with no delay, which
/// soon brings one that asks for them without end to the limit.
constexpr milliseconds longest_animation{20'000};

}  // namespace

void LiveRun::Copy::catch_up(const Recording& recording, Update& update) {
    if (!file) {
        return;
    }
    try {
        file->catch_up(recording);
        is_whole = true;
    } catch (const std::system_error& error) {
        if (std::exchange(is_whole, false)) {
            update.notices.push_back(
                safe_line(fmt::format("Moves are not being kept: {}.", error.what())));
        }
    }
}

template <typename Move>
auto LiveRun::catching_faults(const Move& move) {
    const bool is_forced_tick = run_.is_tick_due(timer_);
    try {
        return move();
    } catch (const runner::Fault& fault) {
        Update unseen;
        const Recording reproduction = run_.reproduction();
        record_.catch_up(reproduction, unseen);
        if (is_forced_tick) {
            run_.take_back_in_recording();
            save_.catch_up(run_.recording(), unseen);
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
    : data_{data}, library_{std::move(library)}, run_{std::move(run)}, is_stored_{is_stored} {}

LiveRun::LiveRun(const DataFolder& data, Path library, Run run, recording::RecordingFile save)
    : LiveRun{data, std::move(library), std::move(run), true} {
    save_ = {std::move(save), true};
}

Update LiveRun::begin(runner::Timer timer) {
    timer_ = timer;
    const Cause cause = save_.file ? Cause::resume : Cause::start;
    Update update;
    open_files(update);
    if (run_.game().is_real_time() && timer == runner::Timer::absent && !run_.is_over() &&
        !run_.history().is_assisted()) {
        run_.apply({RecordedEvent::Kind::assist, std::string{recording::assist_no_clock}});
    }
    restart_timer();
    return publish(cause, std::move(update));
}

void LiveRun::open_files(Update& update) {
    const Recording& recording = run_.recording();
    if (const auto& path = recording.header.local.record_file) {
        record_ = {save_.file ? recording::reopen_record_file(*path, recording)
                              : recording::open_record_file(*path, recording),
                   true};
    }
    if (!is_stored_ || save_.file) {
        return;
    }
    try {
        save_ = {recording::create_save(data_.saves(), recording), true};
        // Whoever has played can then drop a game in with one `cp`.
        platform::make_folders(data_.plugins());
    } catch (const std::system_error& error) {
        if (!save_.file) {
            update.notices.push_back(
                safe_line(fmt::format("This run cannot be saved. {}", as_error(error).what())));
        }
    }
}

LiveRun::Turn LiveRun::turn() const {
    if (run_.is_over()) {
        return Turn::over;
    }
    return run_.is_tick_due(timer_) || run_.prompt_is_answered() || run_.history().is_full()
               ? Turn::host
               : Turn::player;
}

milliseconds LiveRun::delay() const {
    return std::min(milliseconds{run_.step().next.delay_ms}, longest_animation - animated_);
}

Update LiveRun::make_host_move() {
    if (run_.is_tick_due(timer_)) {
        animated_ += delay();
        return apply(RecordedEvent::Kind::ticks, Cause::tick);
    }
    if (run_.prompt_is_answered()) {
        return answer(run_.recording().header.player);
    }
    Update update = leave();
    update.notices.emplace_back(
        "This run has reached the size limit of a recording, so it ends here.");
    return update;
}

Update LiveRun::answer(std::string_view line) {
    const auto refusal = catching_faults([&] { return run_.answer(line); });
    return refusal ? Update{.refusal = *refusal} : publish(Cause::command);
}

Update LiveRun::leave() {
    return apply(RecordedEvent::Kind::leave, Cause::command);
}

Update LiveRun::undo() {
    return run_.can_undo() ? apply(RecordedEvent::Kind::undo, Cause::rewind) : Update{};
}

Update LiveRun::redo() {
    return run_.can_redo() ? apply(RecordedEvent::Kind::redo, Cause::rewind) : Update{};
}

Deadline LiveRun::tick_due() const {
    return tick_timer_ ? Deadline{tick_timer_->due()} : std::nullopt;
}

Update LiveRun::tick_if_due(Clock::time_point now) {
    const bool is_due = tick_timer_ && run_.step().next.waits() && tick_timer_->take_tick(now);
    return is_due ? apply(RecordedEvent::Kind::ticks, Cause::tick) : Update{};
}

void LiveRun::restart_timer() {
    tick_timer_.reset();
    if (run_.game().is_real_time() && timer_ == runner::Timer::running) {
        tick_timer_.emplace(milliseconds{run_.game().tick_period_ms}, Clock::now());
    }
}

Update LiveRun::reload(Reloader& reloader) {
    Reloader::Result result = reloader.reload(run_);
    Update update{.notices = {std::move(result.message)}};
    if (!result.has_reloaded) {
        return update;
    }
    if (record_.file) {
        record_.file->start_over();
    }
    restart_timer();
    return publish(Cause::rewind, std::move(update));
}

void LiveRun::close() {
    catching_faults([&] { run_.runner().close(); });
}

std::optional<recording::RecordingFile> LiveRun::take_save() {
    return std::exchange(save_, {}).file;
}

Update LiveRun::apply(RecordedEvent::Kind kind, Cause cause) {
    catching_faults([&] { run_.apply({kind}); });
    return publish(cause);
}

Update LiveRun::publish(Cause cause, Update update) {
    if (!run_.step().next.ticks()) {
        animated_ = {};
    }
    run_.mark_end();
    save_.catch_up(run_.recording(), update);
    record_.catch_up(run_.recording(), update);
    update.view.emplace(run_.view(cause)).is_saved = save_.is_whole;
    return update;
}

}  // namespace host::session
