// Whether a game's state follows from its seed, its options and its events, and from nothing else.
#include "runner/random_player.hpp"
#include "testing/checks.hpp"

#include <optional>

namespace host::testing {
namespace {

/// Throws if a game that is played in some other way strays from a reference.
struct Comparison {
    const ReferenceRun& reference;
    /// That way, as the start of a sentence.
    const char* way;
    const char* remedy;

    void expect(std::size_t index, const runner::Step& step) const {
        if (const std::string difference = reference.difference(index, step); !difference.empty()) {
            throw Problem{fmt::format("{}, {}.", way, difference), remedy};
        }
    }
};

/// Plays a reference again to the end of `runner`, and calls `after_step` after each step that
/// agrees with it.
void play_again(GameUnderTest& tested, runner::Runner& runner, const Comparison& comparison,
                const std::function<void()>& after_step) {
    const auto see = [&](const runner::Step& step) {
        comparison.expect(tested.played.steps(), step);
        after_step();
    };
    const Script& plan = comparison.reference.script;
    tested.start(runner, plan.setup, see).follow(plan);
    runner.close();
}

void compare_with_fresh_process(GameUnderTest& tested, const ReferenceRun& reference) {
    runner::Runner runner = tested.fresh_runner();
    play_again(tested, runner,
               {reference, "With the same seed and moves in another process",
                "Draw all chance from the seed. Read no clock, address or uninitialised memory."},
               [] {});
}

/// Other games in a runner's second slot, one after another. Their options differ too.
class SecondRun {
public:
    SecondRun(const GameUnderTest& tested, runner::Runner& runner)
        : tested_{tested}, runner_{runner} {}

    void start_anew() {
        // Past those of the references, and among those that random play has found no fault in.
        constexpr std::uint64_t first_seed_number = 20;
        script_ = {tested_.setup(first_seed_number + games_)};
        if (++games_ % 3 == 0) {
            for (const Option& option : tested_.game.options) {
                if (option.kind != OptionKind::file) {
                    script_.setup.options[option.key] = option.minimum;
                }
            }
        }
        player_ = runner::RandomPlayer{tested_.game, script_.setup};
        try {
            playout_.emplace(runner_, script_, nullptr, runner::Slot::second);
        } catch (const runner::BadSetup&) {
            abandon();
        }
    }

    void take_turn() {
        constexpr std::size_t turns_a_game = 16;
        if (!playout_ || playout_->is_over() || script_.turns.size() >= turns_a_game) {
            start_anew();
        } else {
            playout_->type(player_.answer(playout_->step().frame));
        }
    }

    /// The next turn begins another game.
    void abandon() { playout_.reset(); }

private:
    const GameUnderTest& tested_;
    runner::Runner& runner_;
    std::uint64_t games_ = 0;
    Script script_;
    runner::RandomPlayer player_{{}, {}};
    std::optional<Playout> playout_;
};

void compare_with_second_run(GameUnderTest& tested, const ReferenceRun& reference) {
    runner::Runner runner = tested.fresh_runner();
    tested.played = {reference.script.setup};
    // One is made before the game, for what it leaves behind, and one after, for what it resets.
    SecondRun second{tested, runner};
    second.start_anew();
    second.take_turn();
    second.abandon();
    play_again(tested, runner,
               {reference, "With a second instance in the same process",
                "Keep all state in the instance: no global or static variables, and no rand()."},
               [&] { second.take_turn(); });
}

void compare_with_other_rendering(GameUnderTest& tested, const ReferenceRun& reference) {
    constexpr const char* remedy =
        "Change nothing in render() or score(), and draw no random numbers there. Do that in "
        "input() or tick().";
    runner::Runner twice = tested.fresh_runner();
    const Comparison rendered_twice{reference, "When render and score were called twice", remedy};
    play_again(tested, twice, rendered_twice,
               [&] { rendered_twice.expect(tested.played.steps(), twice.advance({})); });

    constexpr std::size_t most_batches = 24;
    runner::Runner never = tested.fresh_runner();
    const Comparison unseen{reference, "When render and score were not called between moves",
                            remedy};
    for (const std::size_t turns : spread(reference.script.turns.size() + 1, most_batches)) {
        tested.played = reference.script.first(turns);
        try {
            const Playout batch{never, tested.played, [&](const runner::Step& step) {
                                    unseen.expect(tested.played.steps(), step);
                                }};
        } catch (const runner::Refusal& refusal) {
            throw Problem{fmt::format("{}, a move did not fit: {}.", unseen.way, refusal.what()),
                          remedy};
        }
    }
    never.close();
}

void compare_each(GameUnderTest& tested, void (*compare)(GameUnderTest&, const ReferenceRun&)) {
    for (const ReferenceRun& reference : tested.references) {
        if (tested.has_time()) {
            compare(tested, reference);
        }
    }
}

/// A seed from time() is the commonest mistake of all, and it hides until the second changes.
void await_next_second(std::chrono::system_clock::time_point since) {
    using namespace std::chrono;
    constexpr milliseconds coarse_clock_lag{20};
    const auto next = floor<seconds>(since) + 1s + coarse_clock_lag;
    const auto wait = std::min<Clock::duration>(next - system_clock::now(), 1s + coarse_clock_lag);
    platform::pause_until(Clock::now() + wait);
}

}  // namespace

void check_determinism(GameUnderTest& tested) {
    await_next_second(tested.references_ended_at);
    compare_each(tested, compare_with_fresh_process);
}

void retry_determinism(GameUnderTest& tested, const Script& plan) {
    compare_with_fresh_process(tested, tested.record(plan));
}

void check_isolation(GameUnderTest& tested) {
    compare_each(tested, compare_with_second_run);
}

void retry_isolation(GameUnderTest& tested, const Script& plan) {
    compare_with_second_run(tested, tested.record(plan));
}

void check_purity(GameUnderTest& tested) {
    compare_each(tested, compare_with_other_rendering);
}

void retry_purity(GameUnderTest& tested, const Script& plan) {
    compare_with_other_rendering(tested, tested.record(plan));
}

}  // namespace host::testing
