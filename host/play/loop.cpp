#include "play/loop.hpp"

#include "core/unicode.hpp"
#include "play/metronome.hpp"

#include <algorithm>
#include <system_error>

namespace host::play {
namespace {

using std::chrono::milliseconds;

/// How long a game may keep the player watching. After that its ticks run with no delay, which
/// soon brings one that asks for them without end to the limit.
constexpr milliseconds longest_animation{20'000};

/// A journal that the game can do without.
class Outlet {
public:
    explicit Outlet(Journal* journal) : journal_{journal}, is_whole_{journal != nullptr} {}

    [[nodiscard]] bool is_whole() const { return is_whole_; }

    /// Tells the player when a journal starts to fail.
    void write(void (Journal::*update)(const Recording&), const Recording& recording,
               FrontEnd& front_end) {
        if (journal_ == nullptr) {
            return;
        }
        try {
            (journal_->*update)(recording);
            is_whole_ = true;
        } catch (const std::system_error& error) {
            if (std::exchange(is_whole_, false)) {
                front_end.notify(
                    safe_line(fmt::format("Moves are not being kept: {}.", error.what())));
            }
        }
    }

private:
    Journal* journal_;
    bool is_whole_;
};

class Loop {
public:
    Loop(Run& run, FrontEnd& front_end, const Companions& companions)
        : run_{run},
          front_end_{front_end},
          save_{companions.save},
          record_{companions.record},
          reloader_{companions.reloader} {}

    Played play(Arrival arrival) {
        begin(arrival);
        std::optional<Crash> crash = play_until_crash();
        while (crash && await_mended_build(*crash)) {
            crash = play_until_crash();
        }
        return {std::move(crash), save_.is_whole(), record_.is_whole()};
    }

private:
    std::optional<Crash> play_until_crash() {
        try {
            while (!run_.is_over() && take_step()) {
            }
            return std::nullopt;
        } catch (const runner::Fault& fault) {
            Crash crash{fault.what(), run_.reproduction()};
            record_.write(&Journal::catch_up, crash.reproduction, front_end_);
            if (std::exchange(tick_is_forced_, false)) {
                run_.back_away();
                save_.write(&Journal::catch_up, run_.recording(), front_end_);
            }
            return crash;
        } catch (const BadRecording& bad) {
            // Only an undo or a redo gives the game its moves a second time.
            return Crash{
                fmt::format("{} did not take the same moves in the same way twice: {}. Its "
                            "author can find out why with gamehost check.",
                            run_.game().id, bad.what()),
                run_.reproduction()};
        }
    }

    /// Under --watch, an author whose game has failed keeps their place while they mend it. False
    /// if they go away instead.
    bool await_mended_build(const Crash& crash) {
        if (reloader_ == nullptr) {
            return false;
        }
        front_end_.notify(crash.message + " Rebuild it to carry on, or press Ctrl-C.");
        while (!reloader_->has_changed() || !reload()) {
            const Request::Kind kind = front_end_.wait(Clock::now() + Reloader::interval).kind;
            if (kind == Request::Kind::leave || kind == Request::Kind::suspend) {
                return false;
            }
        }
        return true;
    }

    void begin(Arrival arrival) {
        if (ticks_by_line() && !run_.is_over()) {
            const auto moves = run_.history().moves();
            owes_tick_ = !moves.empty() && moves.back().kind == runner::Move::Kind::command;
            if (!run_.history().is_assisted()) {
                run_.apply({Event::Kind::assist, std::string{assist_no_clock}});
            }
        }
        publish(arrival);
        restart_timer();
    }

    /// False if the run is suspended.
    bool take_step() {
        if (run_.step().next.ticks()) {
            return animate();
        }
        animated_ = {};
        if (std::exchange(owes_tick_, false)) {
            forced_tick();
        } else if (run_.prompt_is_answered()) {
            answer(run_.recording().header.player);
        } else if (run_.history().is_full()) {
            front_end_.notify(
                "This run has reached the size limit of a recording, so it ends here.");
            apply(Event::Kind::leave, Arrival::command);
        } else {
            return serve_player();
        }
        return true;
    }

    bool animate() {
        const milliseconds delay =
            std::min(milliseconds{run_.step().next.delay_ms}, longest_animation - animated_);
        animated_ += delay;
        if (!front_end_.hold(delay)) {
            return false;
        }
        forced_tick();
        return true;
    }

    bool serve_player() {
        const Request request = front_end_.wait(deadline());
        if (request.kind == Request::Kind::suspend) {
            return false;
        }
        if (reloader_ != nullptr && reloader_->has_changed()) {
            reload();
        }
        obey(request);
        if (timer_ && run_.step().next.waits() && timer_->take_beat(Clock::now())) {
            apply(Event::Kind::ticks, Arrival::tick);
        }
        return true;
    }

    void obey(const Request& request) {
        switch (request.kind) {
            case Request::Kind::command: answer(request.command); break;
            case Request::Kind::leave: apply(Event::Kind::leave, Arrival::command); break;
            case Request::Kind::undo: rewind(Event::Kind::undo, &View::can_undo); break;
            case Request::Kind::redo: rewind(Event::Kind::redo, &View::can_redo); break;
            case Request::Kind::unpaused: restart_timer(); break;
            default: break;
        }
    }

    void answer(std::string_view line) {
        if (const auto refusal = run_.answer(line)) {
            front_end_.refuse(*refusal);
            return;
        }
        owes_tick_ = ticks_by_line();
        publish(Arrival::command);
    }

    void rewind(Event::Kind kind, bool View::*is_allowed) {
        if (run_.view(Arrival::rewind).*is_allowed) {
            apply(kind, Arrival::rewind);
        }
    }

    void forced_tick() {
        tick_is_forced_ = true;
        apply(Event::Kind::ticks, Arrival::tick);
        tick_is_forced_ = false;
    }

    void apply(Event::Kind kind, Arrival arrival) {
        run_.apply({kind});
        publish(arrival);
    }

    void publish(Arrival arrival) {
        run_.mark_end();
        save_.write(&Journal::catch_up, run_.recording(), front_end_);
        record_.write(&Journal::catch_up, run_.recording(), front_end_);
        View view = run_.view(arrival);
        view.is_saved = save_.is_whole();
        front_end_.show(view);
    }

    /// False if the new build cannot take the run over.
    bool reload() {
        const Reloader::Result result = reloader_->reload(run_);
        if (result.has_reloaded) {
            record_.write(&Journal::rewrite, run_.recording(), front_end_);
            publish(Arrival::rewind);
            restart_timer();
        }
        front_end_.notify(result.message);
        return result.has_reloaded;
    }

    void restart_timer() {
        timer_.reset();
        if (run_.game().is_real_time() && front_end_.has_clock()) {
            timer_.emplace(milliseconds{run_.game().tick_period_ms}, Clock::now());
        }
    }

    [[nodiscard]] Deadline deadline() const {
        const Deadline beat = timer_ ? Deadline{timer_->due()} : std::nullopt;
        if (reloader_ == nullptr) {
            return beat;
        }
        const Clock::time_point look = Clock::now() + Reloader::interval;
        return std::min(beat.value_or(look), look);
    }

    [[nodiscard]] bool ticks_by_line() const {
        return run_.game().is_real_time() && !front_end_.has_clock();
    }

    Run& run_;
    FrontEnd& front_end_;
    Outlet save_;
    Outlet record_;
    Reloader* reloader_;
    std::optional<Metronome> timer_;
    milliseconds animated_{};
    bool owes_tick_ = false;
    bool tick_is_forced_ = false;
};

}  // namespace

Played play(Run& run, FrontEnd& front_end, const Companions& companions, Arrival arrival) {
    return Loop{run, front_end, companions}.play(arrival);
}

}  // namespace host::play
