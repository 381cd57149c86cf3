// The application as a server would use it: many runs on one thread, and no front end.
#include "runner/random_player.hpp"
#include "session/resume.hpp"
#include "session/scoring.hpp"
#include "session/start.hpp"
#include "session/verifier.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <list>

namespace test {
namespace {

using host::session::LiveRun;

class ManyRuns : public testing::Test {
protected:
    LiveRun begin(const host::session::Plan& plan) {
        LiveRun run = start_run(session, plan);
        EXPECT_TRUE(run.begin(host::runner::Timer::absent).view->is_saved);
        return run;
    }

    Scratch scratch;
    host::session::Session session{{scratch / "data"},
                                   {{{built().games()}}, {built().runner()}, std::nullopt}};
};

TEST_F(ManyRuns, TwentyRunsTakeTurnsAndEveryScoreIsStoredAndVerified) {
    struct Player {
        LiveRun run;
        host::runner::RandomPlayer moves;
    };
    std::list<Player> players;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        LiveRun run = begin({.game = seed % 2 == 0 ? "snake" : "wtk",
                             .seed = seed,
                             .name = "Player " + std::to_string(seed)});
        const host::runner::RandomPlayer moves{run.run().game(), {seed}};
        players.push_back({std::move(run), moves});
    }

    std::map<std::string, std::int64_t> earned;
    while (!players.empty()) {
        auto& [run, moves] = players.front();
        if (run.turn() == LiveRun::Turn::over) {
            const host::session::Result result = store_score(session, run);
            EXPECT_TRUE(result.receipt);
            earned[result.player] = run.run().step().score.value;
            players.pop_front();
            continue;
        }
        const host::session::Update update = run.turn() == LiveRun::Turn::host
                                                 ? run.make_host_move()
                                                 : run.answer(moves.answer(run.run().step().frame));
        ASSERT_TRUE(update.view);
        players.splice(players.end(), players, players.begin());
    }

    std::map<std::string, std::int64_t> stored;
    host::session::Verifier verifier{session};
    host::scores::Store{session.data}.for_each(std::nullopt, [&](const auto& score) {
        stored[score.row.player] = score.row.score;
        EXPECT_EQ(verifier.check(score).kind, host::session::Verdict::Kind::verified);
    });
    EXPECT_EQ(stored.size(), 20);
    EXPECT_EQ(stored, earned);
    EXPECT_TRUE(std::filesystem::is_empty(session.data.saves()));
}

TEST_F(ManyRuns, ARunThatIsDroppedIsResumedAtTheSameStep) {
    std::optional<LiveRun> run = begin({.game = "snake", .seed = 1});
    const host::runner::Step shown = run->answer("up").view->step;
    run.reset();

    std::vector<host::Error> passed_over;
    LiveRun resumed = resume_latest(session, "snake", passed_over);
    const auto view = resumed.begin(host::runner::Timer::absent).view;
    EXPECT_EQ(view->cause, host::session::Cause::resume);
    EXPECT_EQ(view->step, shown);
    EXPECT_EQ(resumed.turn(), LiveRun::Turn::host) << "the command's tick is still due";
}

}  // namespace
}  // namespace test
