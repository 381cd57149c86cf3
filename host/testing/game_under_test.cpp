#include "testing/game_under_test.hpp"

#include "runner/random_player.hpp"

#include <utility>

namespace host::testing {
namespace {

/// Adds what holds of every step, whichever check comes to it.
Playout::Observer with_outcome_check(Playout::Observer observer) {
    return [observer = std::move(observer)](const runner::Step& step) {
        if (step.has_early_outcome) {
            throw Problem{
                "Its score had an outcome other than playing, but the game went on.",
                "Answer that the game is over from the call that ends it, and have score() "
                "report playing until then."};
        }
        if (observer) {
            observer(step);
        }
    };
}

}  // namespace

Setup GameUnderTest::setup(std::uint64_t number) const {
    return {runner::run_seed(0, number), usual_.options, usual_.files};
}

Playout GameUnderTest::start(runner::Runner& runner, const Setup& setup,
                             Playout::Observer observer) {
    played = {setup};
    return {runner, played, with_outcome_check(std::move(observer))};
}

void GameUnderTest::branch(runner::Runner& runner, const Script& state, const Play& play,
                           Playout::Observer observer) {
    Script earlier = std::exchange(played, state);
    try {
        if (Playout playout{runner, played, with_outcome_check(std::move(observer))};
            !playout.is_over()) {
            play(playout);
        }
    } catch (const runner::Refusal&) {
        return;
    } catch (const runner::BadSetup&) {
        return;
    } catch (const runner::Fault& fault) {
        if (fault.call == runner::Call::destroy) {
            played = std::move(earlier);
        }
        throw;
    }
}

ReferenceRun GameUnderTest::record(const Setup& setup,
                                   const std::function<void(Playout&, const ReferenceRun&)>& play) {
    ReferenceRun reference;
    runner::Runner runner = fresh_runner();
    Playout playout = start(runner, setup, [&](const runner::Step& step) { reference.add(step); });
    play(playout, reference);
    runner.close();
    reference.script = played;
    reference.first_line_printed = runner.first_line_printed();
    return reference;
}

ReferenceRun GameUnderTest::record(const Script& plan) {
    return record(plan.setup,
                  [&](Playout& playout, const ReferenceRun& /*so_far*/) { playout.follow(plan); });
}

}  // namespace host::testing
