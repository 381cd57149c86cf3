#include "runner/child/search/searched_game.hpp"

#include "core/limits.hpp"
#include "platform/memory.hpp"
#include "runner/offered_commands.hpp"

#include <algorithm>
#include <utility>

namespace host::runner::search {

SearchedGame::SearchedGame(const About& game, CallCounter& calls, Allowance allowance)
    : calls_{calls},
      allowance_{std::move(allowance)},
      has_key_{game.has(Verb::key)},
      has_commands_{game.has(Verb::commands)},
      has_two_seats_{game.has(Verb::turn)},
      memory_limit_{std::min(platform::memory_in_use() + allowance_.memory_bytes,
                             platform::memory_at_start() + limits::solve_memory_bytes)} {}

void SearchedGame::repeat(State& state, const Move& move) {
    for (std::uint32_t given = 0; given < move.count; ++given) {
        if (!state.stepper().allows(move.kind)) {
            report_differing_copies();
        }
        if (move.kind == Move::Kind::ticks) {
            begin(Call::tick);
            state.tick();
        } else {
            begin(Call::input);
            state.input({move.text, move.kind == Move::Kind::leave});
        }
    }
}

Outcome SearchedGame::outcome(const State& state) {
    begin(Call::score);
    const Outcome reported = state.score().outcome;
    return reported == Outcome::won || reported == Outcome::draw ? reported : Outcome::lost;
}

void SearchedGame::require_memory(std::uint64_t bytes) const {
    if (platform::memory_in_use() + bytes > memory_limit_) {
        throw Stopped{Solution::Limit::memory};
    }
}

void SearchedGame::pause() {
    const std::uint64_t more = allowance_.pause();
    if (more == 0) {
        throw Stopped{};
    }
    allowance_.last_call += more;
}

void SearchedGame::begin_render() {
    constexpr std::uint64_t work_of_a_frame = 30;
    extra_work_ += work_of_a_frame;
    begin(Call::render);
}

State& SearchedGame::new_copy_of(const State& state) {
    // Only the system knows what a copy takes. It is asked each time that they have grown by 3%.
    if (copies_.size() >= copies_to_next_look_) {
        copies_to_next_look_ = copies_.size() + copies_.size() / 32 + 1;
        require_memory(0);
    }
    begin(Call::copy);
    return copies_.emplace_back(state);
}

void SearchedGame::read_commands_from_frame(const State& state) {
    begin_render();
    state.read_choices(frame_);
    if (!list_offered_commands(frame_, offered_)) {
        throw Stopped{Solution::Limit::commands};
    }
    // A refused command leads back to the same state. With one seat, a key shows that for less.
    const bool tries_each = has_two_seats_ || !has_key_;
    commands_.clear();
    for (const Action& offer : offered_) {
        if (!offer.refusable || !tries_each || !is_refused(state, offer.command)) {
            commands_.emplace_back(offer.command);
        }
    }
}

bool SearchedGame::is_refused(const State& state, std::string_view command) {
    State& trial = copy_of(state);
    begin(Call::input);
    trial.input({command});
    begin_render();
    const bool has_error = refusal_in(trial.frame()) != nullptr;
    release(trial);
    return has_error;
}

void report_differing_copies() {
    gamehost::bridge::breach(
        "two of its copies were given the same commands, and went different ways");
}

}  // namespace host::runner::search
