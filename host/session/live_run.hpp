// A run that someone is playing, with its save, its timer and its score.
#pragma once

#include "runner/pending.hpp"
#include "session/hint.hpp"
#include "session/reloader.hpp"
#include "session/run.hpp"
#include "session/run_file.hpp"
#include "session/session.hpp"
#include "session/tick_timer.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::session {

/// A game failed in the middle of a run.
class RunFault : public PluginError {
public:
    RunFault(const Error& cause, std::optional<Recording> events, Path game_library)
        : PluginError{cause.advice, "{}", cause.what()},
          reproduction{std::move(events)},
          library{std::move(game_library)} {}

    RunFault(const runner::Fault& cause, Recording events, Path game_library)
        : RunFault{static_cast<const Error&>(cause), std::move(events), std::move(game_library)} {
        has_timed_out = cause.kind == runner::Fault::Kind::timed_out;
    }

    /// Replaying this with `library` fails in the same way. It is empty for a fault in the
    /// computer's search, which a replay does not repeat.
    std::optional<Recording> reproduction;
    Path library;
    bool has_timed_out = false;
};

/// What came of one call. A step is in the save before it is returned.
struct Update {
    /// The new step, if there is one.
    std::optional<View> view{};
    /// The answer to ask_for_hint(), once there is one.
    std::optional<GivenHint> hint{};
    /// Why the host turned a command down. The same prompt stands.
    std::string refusal{};
    /// What else the player should know, in sentences that are safe to print.
    std::vector<std::string> notices{};
};

/// No call waits for time to pass, so one thread can drive many runs. A call that gives the game a
/// move may throw RunFault. The save then stands where the player can still avoid the fault, and
/// only reload() can carry the run on.
class LiveRun {
public:
    /// Whose move is next. Where two humans play, the step says which of them is the `player`.
    enum class Turn { player, computer, host, rewind, over };

    /// A run that is not stored has no save, and its score goes nowhere.
    LiveRun(const DataFolder& data, Path library, Run run, bool is_stored);

    /// A run that is picked up from its save.
    LiveRun(const DataFolder& data, Path library, Run run, recording::RecordingFile save);

    /// Has begin() tell the player something.
    void add_notice(std::string notice) { notices_.push_back(std::move(notice)); }

    /// Has the run's score go nowhere, and begin() say why. A new run gets no save either.
    void withhold_score(std::string reason);

    /// Opens the run's files, and returns the step that it stands at. This comes before any move.
    /// With no timer, a real-time game gets a tick after each command, and the run is assisted.
    /// In a contest, this is where the attempt is counted, and it throws as count_attempt() does.
    Update begin(runner::Timer timer);

    [[nodiscard]] Turn turn() const;

    /// In the host's turn: how long the present step should be on show first.
    [[nodiscard]] std::chrono::milliseconds delay() const;

    /// In the host's turn: gives the game a tick, or the name that it asks for, or ends a run whose
    /// recording is full.
    Update make_host_move();

    /// In the computer's turn: has it think in the background, and makes its move once it has
    /// chosen one. It waits for that for at most `patience`, and until then there is no view.
    Update await_computer(std::chrono::milliseconds patience = {});

    /// In the player's turn: gives the game a line from the seat whose turn it is.
    Update answer(std::string_view line);

    /// In the player's turn: starts to look for a hint in the background, if the run offers one. A
    /// real-time game's timer stops until the answer, and any move ends the search.
    void ask_for_hint();
    [[nodiscard]] bool is_hint_awaited() const { return hint_.is_awaited(); }
    /// Returns the hint once it is there. A fault in it is its message, and the run goes on.
    Update await_hint(std::chrono::milliseconds patience = {});

    // These are for the player's turn or the computer's. An undo or a redo that is not open does
    // nothing.
    Update leave();
    void undo();
    void redo();

    /// After an undo or a redo: does a moment's work on it. There is a view once it is complete.
    Update continue_rewind();
    /// Leaves the run as it stood before the undo or the redo.
    void cancel_rewind();

    /// When a real-time game's timer ticks next.
    [[nodiscard]] Deadline tick_due() const;
    /// Gives the game the timer's tick, if its time has come and the game waits.
    Update tick_if_due(Clock::time_point now);
    /// Starts the timer afresh, as after a pause.
    void restart_timer();

    /// Moves the run into a new build of its game. There is no view if that build cannot take it.
    Update reload(Reloader& reloader);

    /// Makes sure of the save, as the player leaves a run that is not over.
    void suspend();

    /// Ends the runner of a run that is over, so that a fault in the game's clean-up is thrown.
    void close();

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Path& library() const { return library_; }
    [[nodiscard]] bool is_stored() const { return is_stored_; }
    [[nodiscard]] const RunFile& save() const { return save_; }
    [[nodiscard]] const RunFile& record_file() const { return record_; }

    /// For a run that is over, once its score is owed no longer.
    void remove_save() { save_.remove(); }

private:
    [[nodiscard]] bool is_attempt() const { return run_.is_in_contest() && is_stored_; }
    void open_record_file();
    void rewind(RecordedEvent::Kind kind);
    Update apply(const RecordedEvent& event, Cause cause);
    Update publish(Cause cause);
    void write_files();
    void begin_reply();
    RunFault fault_of_computer(const Error& cause);

    /// Runs `move`, and turns whatever the game does wrong in it into a RunFault.
    template <typename Move>
    auto catching_faults(const Move& move);

    DataFolder data_;
    Path library_;
    Run run_;
    bool is_stored_;
    RunFile save_;
    RunFile record_;
    /// What the next step is to tell the player.
    std::vector<std::string> notices_;
    runner::Timer timer_ = runner::Timer::absent;
    std::optional<TickTimer> tick_timer_;
    /// How long the ticks that the game asked for have kept the player waiting.
    std::chrono::milliseconds animated_{};
    runner::Pending<std::string> reply_;
    runner::Pending<runner::HintAnswer> hint_;
};

}  // namespace host::session
