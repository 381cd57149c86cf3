// A game in progress, kept in step with its recording.
#pragma once

#include "recording/history.hpp"
#include "recording/recording.hpp"
#include "runner/runner.hpp"
#include "session/catch_up.hpp"
#include "session/view.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::session {

using recording::RecordedEvent;
using recording::Recording;
using runner::Ticking;

class Run {
public:
    /// Brings the game to where the recording ends. Throws BadRecording if the
    /// recording does not fit the game, and runner::Fault.
    Run(runner::Runner runner, recording::History history);
    Run(runner::Runner runner, Recording recording)
        : Run{std::move(runner), recording::History{std::move(recording)}} {}

    /// Gives the game one event and, once it has handled it, records it. Throws as the constructor
    /// does.
    void apply(const RecordedEvent& event, Ticking ticking = Ticking::when_given);

    /// An undo or a redo plays the run again: from a recent copy of the game if there is one, and
    /// else from its start, in another runner. apply() does all of that at once, and these do it a
    /// little at a time. Until it is complete, the run stands where it did, and takes no move.
    void begin_rewind(const RecordedEvent& event);
    /// True once it is complete.
    bool continue_rewind();
    void cancel_rewind();
    /// How far a rewind has come. Empty if there is none.
    [[nodiscard]] std::optional<CatchUp> rewind_progress() const {
        return rewind_ ? std::optional{rewind_->progress} : std::nullopt;
    }

    /// Gives the game a line from the seat whose turn it is, as a name if it asked for one. If the
    /// host refuses the name, nothing happens, and this returns the reason.
    std::optional<std::string> answer(std::string_view line, Ticking ticking = Ticking::when_given);

    /// Records the end of a game that is over, unless that has been done.
    void mark_end();

    /// After a fault: the recording with the event that the game failed on.
    [[nodiscard]] Recording reproduction() const;

    /// After a fault in a tick that the player cannot prevent: takes back the command that led to
    /// it, in the recording alone, so that a resume does not meet the same fault.
    void take_back_in_recording();

    [[nodiscard]] const About& game() const { return runner_.about(); }
    /// Its score is as score_against() gives it.
    [[nodiscard]] const runner::Step& step() const { return step_; }
    [[nodiscard]] const Recording& recording() const { return history_.recording(); }
    [[nodiscard]] const recording::History& history() const { return history_; }
    [[nodiscard]] runner::Runner& runner() { return runner_; }
    [[nodiscard]] const runner::Runner& runner() const { return runner_; }

    [[nodiscard]] bool is_over() const { return step_.next.is_over(); }
    [[nodiscard]] bool is_assisted() const { return history_.is_assisted() || step_.score.cheated; }

    [[nodiscard]] bool is_tick_due(runner::Timer timer) const {
        return runner_.stepper().is_tick_due(timer);
    }

    [[nodiscard]] bool can_undo() const { return may_rewind() && history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return may_rewind() && history_.can_redo(); }

    [[nodiscard]] bool is_in_contest() const { return !recording().header.contest.empty(); }
    [[nodiscard]] bool allows_hints() const { return !is_in_contest(); }

    /// Whether the player may ask for a hint in their turn.
    [[nodiscard]] bool can_hint() const;

    /// Whether the game waits for a move from the computer.
    [[nodiscard]] bool is_computers_turn() const {
        return is_opponents_turn() && recording().header.is_against(recording::Against::computer);
    }

    [[nodiscard]] const Checkpoints& checkpoints() const { return checkpoints_; }

    /// Whether the game is asking for a name that was given at the start.
    [[nodiscard]] bool prompt_is_answered() const;

    [[nodiscard]] View view(Cause cause) const;

private:
    struct NewRunner {
        runner::Runner runner;
        Checkpoints checkpoints;
    };

    struct Rewind {
        RecordedEvent event;
        CatchUp progress;
        /// Empty if it goes on in the run's own runner.
        std::optional<NewRunner> other{};
        std::size_t batch = 1;
    };

    [[nodiscard]] bool allows_undo() const {
        return is_in_contest() ? recording().header.undo_is_free : game().undo != Undo::forbidden;
    }
    [[nodiscard]] bool may_rewind() const {
        return allows_undo() && !game().is_real_time() && !is_over();
    }
    [[nodiscard]] bool is_opponents_turn() const {
        return recording().header.opponent && step_.next.waits() && step_.turn == Seat::second;
    }
    [[nodiscard]] bool asks_name() const;
    void check_seat(const RecordedEvent& event) const;
    void take_step(runner::Step step);
    void advance(const RecordedEvent& event, Ticking ticking);
    /// Records an event that the game has handled, with the score that it led to.
    void record(RecordedEvent event);
    void check_end(const RecordedEvent& end) const;

    runner::Runner runner_;
    Checkpoints checkpoints_;
    recording::History history_;
    runner::Step step_;
    std::optional<RecordedEvent> unhandled_;
    std::optional<Rewind> rewind_;
};

}  // namespace host::session
