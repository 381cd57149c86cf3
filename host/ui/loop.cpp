#include "ui/loop.hpp"

#include "core/unicode.hpp"

#include <algorithm>

namespace host::ui {
namespace {

using session::LiveRun;
using session::Reloader;

/// How often the loop turns between the front end and a search that goes on in the background.
constexpr std::chrono::milliseconds search_interval{20};

/// Shows the latest steps of `run` again, without those that were undone.
void show_transcript(const session::Run& run, FrontEnd& front_end) {
    constexpr std::size_t most_steps = 200;
    recording::Recording moves{run.recording().header};
    for (std::size_t place = 0; place < run.history().move_count(); ++place) {
        moves.add(run.history().move(place));
    }
    const recording::History history{std::move(moves)};
    try {
        session::Replay replay{run.runner().fresh(), history};
        replay.skip_to(replay.step_count() - std::min(replay.step_count(), most_steps));
        session::View first = replay.view();
        first.cause = session::Cause::start;
        for (front_end.show(first); !replay.is_done(); front_end.show(replay.view())) {
            replay.step();
        }
    } catch (const Error& error) {
        // The run has a runner of its own, and can go on.
        front_end.notify(safe_line(fmt::format("The story so far is not whole: {}", error.what())));
    }
}

class Loop {
public:
    Loop(LiveRun& run, FrontEnd& front_end, Reloading reloading)
        : run_{run}, front_end_{front_end}, reloading_{reloading} {}

    void play() {
        const session::Update first =
            run_.begin(front_end_.has_clock() ? runner::Timer::running : runner::Timer::absent);
        if (first.view && first.view->cause == session::Cause::resume &&
            run_.run().game().transcript && front_end_.wants_transcript()) {
            show_transcript(run_.run(), front_end_);
        }
        show(first);
        for (;;) {
            try {
                while (run_.turn() != LiveRun::Turn::over && take_turn()) {
                }
                return;
            } catch (const session::RunFault& fault) {
                if (reloading_.reloader == nullptr || !await_mended_build(fault)) {
                    throw;
                }
            }
        }
    }

private:
    /// False if the run is suspended.
    bool take_turn() {
        if (run_.turn() == LiveRun::Turn::host) {
            if (run_.run().step().next.ticks() && !front_end_.hold(run_.delay())) {
                return false;
            }
            show(run_.make_host_move());
            return true;
        }
        const Request request =
            run_.turn() == LiveRun::Turn::computer ? await_computer() : front_end_.wait(deadline());
        if (request.kind == Request::Kind::suspend) {
            return false;
        }
        if (!run_.run().is_over()) {
            reload_if_changed();
        }
        obey(request);
        show(run_.await_hint());
        show(run_.tick_if_due(Clock::now()));
        return true;
    }

    Request await_computer() {
        const session::Update update = run_.await_computer(search_interval);
        show(update);
        // Once the computer has moved, the game may be over or be due a tick.
        return update.view ? Request{Request::Kind::timed_out} : front_end_.poll();
    }

    void obey(const Request& request) {
        switch (request.kind) {
            case Request::Kind::command: show(run_.answer(request.command)); break;
            case Request::Kind::leave: show(run_.leave()); break;
            case Request::Kind::undo:
                run_.undo();
                await_rewind();
                break;
            case Request::Kind::redo:
                run_.redo();
                await_rewind();
                break;
            case Request::Kind::hint: run_.ask_for_hint(); break;
            case Request::Kind::unpaused: run_.restart_timer(); break;
            default: break;
        }
    }

    void await_rewind() {
        const Clock::time_point start = Clock::now();
        while (const auto progress = run_.run().rewind_progress()) {
            if (Clock::now() - start >= unnoticed_wait &&
                !front_end_.keep_waiting(fmt::format("Playing the run again: move {} of {}.",
                                                     progress->done, progress->total))) {
                run_.cancel_rewind();
                front_end_.notify("Cancelled. The run stands where it did.");
            } else {
                show(run_.continue_rewind());
            }
        }
    }

    void show(const session::Update& update) {
        if (update.view) {
            front_end_.show(*update.view);
        }
        if (update.hint) {
            front_end_.show_hint(*update.hint);
        }
        if (!update.refusal.empty()) {
            front_end_.refuse(update.refusal);
        }
        for (const std::string& notice : update.notices) {
            front_end_.notify(notice);
        }
    }

    /// Whether the run has moved into a new build.
    bool reload_if_changed() {
        if (reloading_.reloader == nullptr || !reloading_.reloader->has_changed()) {
            return false;
        }
        const session::Update update = run_.reload(*reloading_.reloader);
        show(update);
        return update.view.has_value();
    }

    /// An author whose game has failed keeps their place while they mend it. False if they go away
    /// instead.
    bool await_mended_build(const session::RunFault& fault) {
        front_end_.notify(reloading_.explain(fault) + " Rebuild it to carry on, or press Ctrl-C.");
        while (!reload_if_changed()) {
            const Request::Kind kind = front_end_.wait(Clock::now() + Reloader::interval).kind;
            if (kind == Request::Kind::leave || kind == Request::Kind::suspend) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] Deadline deadline() const {
        if (run_.is_hint_awaited()) {
            return Clock::now() + search_interval;
        }
        if (reloading_.reloader == nullptr) {
            return run_.tick_due();
        }
        const Clock::time_point look = Clock::now() + Reloader::interval;
        return std::min(run_.tick_due().value_or(look), look);
    }

    LiveRun& run_;
    FrontEnd& front_end_;
    Reloading reloading_;
};

}  // namespace

void play(LiveRun& run, FrontEnd& front_end, Reloading reloading) {
    Loop{run, front_end, reloading}.play();
}

bool show_replay(session::Replay& replay, FrontEnd& front_end) {
    for (front_end.show(replay.view()); !replay.is_done(); front_end.show(replay.view())) {
        switch (front_end.hold_replay(replay.delay())) {
            case ReplayStep::forward: replay.step(); break;
            case ReplayStep::back: replay.step_back(); break;
            case ReplayStep::leave: return false;
        }
    }
    replay.close();
    return true;
}

}  // namespace host::ui
