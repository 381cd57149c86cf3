// Whether a copy has the same future as its original, and neither can touch the other.
#include "recording/history.hpp"
#include "testing/checks.hpp"

#include <algorithm>
#include <vector>

namespace host::testing {
namespace {

using runner::Slot;

/// A part of a reference, from one of its turns on, played by an original and by its copies.
class CopyTrial {
public:
    CopyTrial(GameUnderTest& tested, runner::Runner& runner, const ReferenceRun& reference,
              std::size_t first_turn)
        : tested_{tested},
          runner_{runner},
          reference_{reference},
          first_{first_turn},
          last_{std::min(first_turn + most_turns, reference.script.turns.size())} {}

    void carry_out() {
        tested_.played = reference_.script.first(first_);
        const Playout original{runner_, tested_.played};
        runner_.copy(Slot::first, Slot::second);
        expect_at(first_, Slot::second, "As a copy");
        play_on(Slot::second, "As a copy");
        expect_at(first_, Slot::first, "After its copy was played");

        // This time the copy takes the place of one that has moved on.
        runner_.copy(Slot::first, Slot::second);
        play_on(Slot::first, "After it was copied");
        expect_at(first_, Slot::second, "As a copy, after the original was played");
        runner_.start(reference_.script.setup);
        play_on(Slot::second, "As a copy, after the original was destroyed");
    }

private:
    static constexpr std::size_t most_turns = 8;
    static constexpr const char* remedy =
        "Copy every member. Let a copy share nothing that can change, and give it its own of all "
        "that a pointer owns or that points into the game.";

    void expect(std::size_t turns, const runner::Step& step, const char* way) const {
        const std::string difference =
            reference_.difference(reference_.script.first(turns).steps(), step);
        if (!difference.empty()) {
            throw Problem{fmt::format("{}, {}.", way, difference), remedy};
        }
    }

    void expect_at(std::size_t turns, Slot slot, const char* way) {
        expect(turns, runner_.advance({}, slot), way);
    }

    void play_on(Slot slot, const char* way) {
        for (std::size_t index = first_; index < last_; ++index) {
            const Turn& turn = reference_.script.turns[index];
            if (index == tested_.played.turns.size()) {
                tested_.played.turns.push_back(turn);
            }
            std::vector moves{recording::to_move(turn.input)};
            moves.insert(moves.end(), turn.ticks, runner::Move::ticks());
            try {
                expect(index + 1, runner_.advance(moves, slot), way);
            } catch (const runner::Refusal& refusal) {
                throw Problem{fmt::format("{}, a move did not fit: {}.", way, refusal.what()),
                              remedy};
            }
        }
    }

    GameUnderTest& tested_;
    runner::Runner& runner_;
    const ReferenceRun& reference_;
    std::size_t first_;
    std::size_t last_;
};

void try_copies(GameUnderTest& tested, const ReferenceRun& reference, std::size_t most_trials) {
    runner::Runner runner = tested.fresh_runner();
    for (const std::size_t turn : spread(reference.script.turns.size() + 1, most_trials)) {
        CopyTrial{tested, runner, reference, turn}.carry_out();
    }
    runner.close();
}

}  // namespace

void check_copy(GameUnderTest& tested) {
    for (const ReferenceRun& reference : tested.references) {
        if (tested.has_time()) {
            try_copies(tested, reference, 4);
        }
    }
}

void retry_copy(GameUnderTest& tested, const Script& plan) {
    // The turn of the copy that failed is not known, so this tries more of them.
    try_copies(tested, tested.record(plan), 16);
}

}  // namespace host::testing
