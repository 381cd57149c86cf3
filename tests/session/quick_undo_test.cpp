// Undo in a game that has copy(). Its work is counted in the moves that are played again.
#include "pile_session.hpp"

#include <gamehost/random.hpp>

namespace test {
namespace {

using host::recording::RecordedEvent;

class QuickUndo : public PileSession {
protected:
    static constexpr std::int64_t stones = 100'000;

    /// A run between two humans, as it is resumed after they have taken one stone so many times.
    LiveRun resumed_after(int moves) {
        const LiveRun start = begin_pile({fmt::format("stones={}", stones)}, {Against::human});
        host::recording::Recording recording = start.run().recording();
        for (int move = 0; move < moves; ++move) {
            recording.add(
                {move % 2 == 0 ? RecordedEvent::Kind::command : RecordedEvent::Kind::reply, "1"});
        }
        return {{}, {}, {start.run().runner().fresh(), std::move(recording)}, false};
    }

    /// Undoes a move, and returns how many that played again.
    static std::size_t work_of_undo(LiveRun& run) {
        run.undo();
        const auto progress = run.run().rewind_progress().value_or(host::session::CatchUp{});
        finish_rewind(run);
        return progress.total - progress.done;
    }
};

TEST_F(QuickUndo, AfterAResumeItsWorkDependsOnlyOnTheUndosJustBeforeIt) {
    constexpr int moves = 20'000;
    constexpr std::size_t undos = 300;
    LiveRun run = resumed_after(moves);
    std::size_t all_work = 0;
    for (std::size_t done = 1; done <= undos; ++done) {
        const std::size_t work = work_of_undo(run);
        ASSERT_LE(work, 16 + done / 2);
        ASSERT_EQ(score_of(run), stones - moves + static_cast<std::int64_t>(done));
        all_work += work;
    }
    EXPECT_LE(all_work, 12 * undos);
    EXPECT_LE(run.run().checkpoints().count(), 32);
}

TEST_F(QuickUndo, CopiesThinOutAsARunGoesOn) {
    LiveRun run = resumed_after(0);
    play(run, std::vector<std::string>(800, "1"));
    EXPECT_LE(run.run().checkpoints().count(), 20);
    EXPECT_LE(work_of_undo(run), 16);
}

TEST_F(QuickUndo, AnyMixOfMovesUndosRedosAndCancelsGivesTheRightPile) {
    gamehost::Random random{7};
    LiveRun run = resumed_after(0);
    std::vector<std::int64_t> piles{stones};
    std::size_t place = 0;
    for (int spell = 0; spell < 60; ++spell) {
        const auto kind = random.between(0, 4);
        for (auto left = random.between(1, kind < 4 ? 25 : 1); left > 0; --left) {
            if (kind < 2) {
                const std::int64_t taken = random.between(1, 3);
                run.answer(std::to_string(taken));
                piles.resize(++place);
                piles.push_back(piles.back() - taken);
            } else if (kind == 2) {
                undo(run);
                place -= place > 0 ? 1 : 0;
            } else if (kind == 3) {
                redo(run);
                place += place + 1 < piles.size() ? 1U : 0U;
            } else {
                run.undo();
                run.cancel_rewind();
            }
            ASSERT_EQ(score_of(run), piles[place]) << "in spell " << spell;
        }
    }
}

TEST_F(QuickUndo, AGameThatIsTooLargeToCopyIsPlayedAgainFromItsStart) {
    LiveRun run = begin_pile({"quirk=is-large"}, {Against::human});
    play(run, {"1", "2", "3"});
    undo(run);
    EXPECT_EQ(score_of(run), 7);
    EXPECT_EQ(run.run().checkpoints().count(), 0);
}

}  // namespace
}  // namespace test
