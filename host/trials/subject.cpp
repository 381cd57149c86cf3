#include "trials/subject.hpp"

#include "core/options.hpp"
#include "runner/random_player.hpp"

#include <utility>

namespace host::trials {
namespace {

/// Adds what holds of every step, whichever check comes to it.
Playout::Observer with_outcome_check(Playout::Observer observer) {
    return [observer = std::move(observer)](const runner::Step& step) {
        if (step.has_early_outcome) {
            throw Flaw{"Its score had an outcome other than playing, but the game went on.",
                       "Answer that the game is over from the call that ends it, and have score() "
                       "report playing until then."};
        }
        if (observer) {
            observer(step);
        }
    };
}

}  // namespace

Subject::Subject(runner::Launch launch, Path library, About about)
    : game{std::move(about)}, launch_{std::move(launch)}, library_{std::move(library)} {}

Setup Subject::setup(std::uint64_t number) const {
    return {runner::game_seed(0, number), default_settings(game)};
}

Playout Subject::start(runner::Runner& runner, const Setup& setup, Playout::Observer observer) {
    played = {setup};
    return {runner, played, with_outcome_check(std::move(observer))};
}

void Subject::branch(runner::Runner& runner, const Script& state, const Play& play,
                     Playout::Observer observer) {
    Script earlier = std::exchange(played, state);
    try {
        if (Playout playout{runner, played, with_outcome_check(std::move(observer))};
            !playout.is_over()) {
            play(playout);
        }
    } catch (const runner::Misfit&) {
        return;
    } catch (const runner::Fault& fault) {
        if (fault.call == runner::Call::destroy) {
            played = std::move(earlier);
        }
        throw;
    }
}

Sample Subject::record(const Setup& setup,
                       const std::function<void(Playout&, const Sample&)>& play) {
    Sample sample;
    runner::Runner runner = fresh_runner();
    Playout playout = start(runner, setup, [&](const runner::Step& step) { sample.add(step); });
    play(playout, sample);
    runner.close();
    sample.script = played;
    return sample;
}

Sample Subject::record(const Script& plan) {
    return record(plan.setup,
                  [&](Playout& playout, const Sample& /*so_far*/) { playout.follow(plan); });
}

}  // namespace host::trials
