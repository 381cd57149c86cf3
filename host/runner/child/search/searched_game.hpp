// A game as a search sees it: states that can be copied, listed, played on and told apart.
#pragma once

#include "runner/child/call_counter.hpp"
#include "runner/move.hpp"
#include "runner/search.hpp"

#include <gamehost/bridge/instance.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace host::runner::search {

/// A run that waits for input or is over.
using State = gamehost::bridge::Instance;

/// Thrown where a search cannot go on. That is no fault of the game.
struct Stopped {
    Solution::Limit limit = Solution::Limit::none;
};

struct Allowance {
    std::uint64_t states = 0;
    std::uint64_t memory_bytes = 0;
    /// The count of calls at which the search first pauses.
    std::uint64_t last_call = 0;
    /// Reports to the host, and returns how many more calls it allows. With none, the search stops.
    std::function<std::uint64_t()> pause{};
};

/// Makes every call of a search into the game, and keeps the search within its Allowance. Any
/// member function may throw Stopped, or what the game's calls do.
class SearchedGame {
public:
    SearchedGame(const About& game, CallCounter& calls, Allowance allowance);

    [[nodiscard]] bool has_key() const { return has_key_; }
    [[nodiscard]] bool has_two_seats() const { return has_two_seats_; }

    /// The copy lasts until it is released, after which its memory serves for another.
    State& copy_of(const State& state) {
        if (spare_.empty()) {
            return new_copy_of(state);
        }
        State& copy = *spare_.back();
        spare_.pop_back();
        begin(Call::copy);
        copy.assign(state);
        return copy;
    }

    void release(State& copy) { spare_.push_back(&copy); }

    /// Gives a command, and the ticks that follow it.
    void play(State& state, std::string_view command) {
        begin(Call::input);
        state.input({command});
        state.stepper().run_due_ticks(Timer::absent, [&] {
            begin(Call::tick);
            state.tick();
        });
    }

    /// Gives a move that the run has made before.
    void repeat(State& state, const Move& move);

    /// The open commands, likeliest first. They are valid until the next call of this.
    std::span<const std::string_view> commands(const State& state) {
        if (has_commands_) {
            begin(Call::commands);
            state.read_commands(commands_room_, commands_);
        }
        if (!has_commands_ || commands_.empty()) {
            read_commands_from_frame(state);
        }
        return commands_;
    }

    /// Valid until the next call of this. It is empty for a game that has no key().
    std::string_view key(const State& state) {
        if (!has_key_) {
            return {};
        }
        begin(Call::key);
        return state.key(key_room_);
    }

    Seat turn(const State& state) {
        begin(Call::turn);
        return state.turn();
    }

    /// How a run that is over ended for the first seat: won, lost or draw. Giving up is a loss.
    Outcome outcome(const State& state);

    /// Counts a state that the search has not met before.
    void count_state() {
        if (found.states == allowance_.states) {
            throw Stopped{Solution::Limit::states};
        }
        // A copy that is used again can grow too.
        if (++found.states % 1024 == 0) {
            require_memory(0);
        }
    }

    /// Comes before the search takes `bytes` more for itself.
    void require_memory(std::uint64_t bytes) const;

    /// A measure of the time that the calls so far have taken, which is the same on every machine.
    [[nodiscard]] std::uint64_t work() const { return calls_.count + extra_work_; }

    /// What the search has found so far. The host is shown this at each pause.
    Solution found;

private:
    [[gnu::always_inline]] void begin(Call call) {
        if (calls_.count == allowance_.last_call) {
            pause();
        }
        calls_.begin(call);
    }

    void pause();
    void begin_render();
    State& new_copy_of(const State& state);
    void read_commands_from_frame(const State& state);
    bool is_refused(const State& state, std::string_view command);

    CallCounter& calls_;
    Allowance allowance_;
    bool has_key_;
    bool has_commands_;
    bool has_two_seats_;
    /// The most that the process may have in use.
    std::uint64_t memory_limit_;
    std::uint64_t extra_work_ = 0;

    std::deque<State> copies_;
    std::vector<State*> spare_;
    /// How many copies there may be before memory is next looked at.
    std::size_t copies_to_next_look_ = 0;

    std::string key_room_;
    std::string commands_room_;
    std::vector<std::string_view> commands_;
    Frame frame_;
    std::vector<Action> offered_;
};

/// Blames a game whose copies were given the same commands, and came to different states.
[[noreturn]] void report_differing_copies();

}  // namespace host::runner::search
