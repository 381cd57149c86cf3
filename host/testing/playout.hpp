// A game that the host plays by itself, a step at a time, as the plain front end would.
#pragma once

#include "runner/runner.hpp"
#include "testing/script.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace host::testing {

/// Everything here may throw runner::Fault, and what the observer throws.
class Playout {
public:
    /// Sees each step, the first too.
    using Observer = std::function<void(const runner::Step&)>;

    /// Brings a game to the end of `played`, in one batch, which throws runner::Refusal if the game
    /// does not go as it did. Each later move is added to `played` before the game gets it, so that
    /// after a fault it ends with the move that failed.
    Playout(runner::Runner& runner, Script& played, Observer observer = {},
            runner::Slot slot = runner::Slot::first);

    /// One turn, with the ticks that follow. As in real play, a game that asks for a name is not
    /// given a line that cannot be one.
    void give(recording::RecordedEvent input);
    void type(std::string_view line) {
        give({recording::RecordedEvent::Kind::command, std::string{line}});
    }
    void leave() { give({recording::RecordedEvent::Kind::leave}); }

    /// Gives the inputs of `plan`, until they run out or the game ends.
    void follow(const Script& plan);

    /// Lets the RandomPlayer play a new game until it ends, or `has_enough` says so.
    void play_at_random(const std::function<bool()>& has_enough);

    /// The same, with the Explorer.
    void explore(const std::function<bool()>& has_enough);

    /// What the verb commands() lists now. Empty if the game lacks it, or is over.
    [[nodiscard]] std::vector<std::string> listed_commands() const;

    /// The level that is being played, as the game listed it. Null if it has no levels.
    [[nodiscard]] const Level* level() const;

    [[nodiscard]] const runner::Step& step() const { return step_; }
    [[nodiscard]] bool is_over() const { return step_.next.is_over(); }

private:
    void take(runner::Step step);
    void make(const runner::Move& move);
    void run_due_ticks();

    runner::Runner& runner_;
    Script& played_;
    Observer observer_;
    runner::Slot slot_;
    runner::Step step_;
};

/// What a frame asks for.
Ask asked_by(const Frame& frame);

/// One of a frame's actions or, if it has a `board`, one of that board's clicks.
struct OpenAction {
    const Action* action = nullptr;
    const Board* board = nullptr;
};

std::vector<OpenAction> actions_and_clicks(const Frame& frame);

}  // namespace host::testing
