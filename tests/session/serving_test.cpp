// What a server needs of the application: saves of its own, and to know which contests are open.
#include "scores/contests/name.hpp"
#include "session/contest_entry.hpp"
#include "session/contests.hpp"
#include "session/pile_session.hpp"
#include "session/players.hpp"
#include "session/resume.hpp"
#include "session/scoring.hpp"
#include "support/gridworld_walk.hpp"

namespace host::session {
namespace {

class Serving : public test::PileSession, protected test::GridWorldWalk {
protected:
    /// Leaves a run of the server's after `commands`, and returns its id.
    std::string leave_run(const std::string& name, const std::vector<std::string>& commands) {
        LiveRun run = start_run(server, {.game = "gridworld", .name = name});
        run.begin(runner::Timer::absent);
        for (const std::string& command : commands) {
            run.answer(command);
            while (run.turn() == LiveRun::Turn::host) {
                run.make_host_move();
            }
        }
        return run.run().recording().header.run_id;
    }

    [[nodiscard]] std::optional<recording::SaveFile> served_save(const std::string& run) const {
        return recording::save_of(server.data.saves(), "gridworld", run);
    }

    Session server{scratch.data().for_server(),
                   {{{test::built().games()}}, {test::built().runner()}, std::nullopt}};
};

TEST_F(Serving, OnlyTheServerResumesItsSaves) {
    const std::string run = leave_run("Ann", {"north"});
    std::vector<Error> passed_over;
    EXPECT_THROW(resume_latest(session, std::nullopt, passed_over), NothingToResume);
    EXPECT_EQ(resume_save(server, served_save(run).value()).run().history().turn_count(), 1U);
    EXPECT_FALSE(served_save("another"));
}

TEST_F(Serving, TheServerStoresItsWaitingScoresInTheSameTable) {
    const std::string run = leave_run("Ann", test::lines_of(winning_walk));
    EXPECT_TRUE(served_save(run).value().has_ended);
    EXPECT_THAT(store_waiting_scores(session), testing::IsEmpty());
    EXPECT_THAT(store_waiting_scores(server), testing::SizeIs(1));
    EXPECT_EQ(scores::Store{session.data}.count("gridworld"), 1);
    EXPECT_FALSE(served_save(run));
}

TEST_F(Serving, ARenameAndARemovalReachTheServersSaves) {
    const std::string run = leave_run("Rude", {"north"});
    change_player(session, find_player(session, "Rude"), "Ann");
    EXPECT_EQ(resume_save(server, served_save(run).value()).run().history().player(), "Ann");
    change_player(session, find_player(session, "Ann"), std::nullopt);
    EXPECT_FALSE(served_save(run));
}

TEST_F(Serving, AContestIsOpenWhileARunOfItCouldHelpAnotherPlayer) {
    const std::string past = "2001-01-01T00:00:00Z";
    const std::string future = "2999-01-01T00:00:00Z";
    const std::vector<std::pair<ContestPlan, bool>> plans{
        {{.name = "running", .deadline = future}, true},
        {{.name = "ended", .deadline = past}, false},
        {{.name = "endless"}, false},
        {{.name = "endless-secret", .is_secret = true}, true},
        {{.name = "ended-secret", .deadline = past, .is_secret = true}, false},
        {{.name = "2001-01-02", .deadline = future}, true}};
    const auto is_open_now = [&](const std::string& contest, const std::string& game) {
        return is_contest_open(scores::Contests{session.data}, contest, game);
    };
    for (auto [plan, is_open] : plans) {
        plan.game = "gridworld";
        make_contest(session, plan);
        EXPECT_EQ(is_open_now(plan.name, "gridworld"), is_open) << plan.name;
    }
    const std::string today = scores::daily_contest();
    EXPECT_TRUE(is_open_now(today, "pile") || scores::daily_contest() != today);
    EXPECT_TRUE(is_open_now("2999-01-01", "pile"));
    for (const std::string name : {"", "unruled", "2001-01-02"}) {
        EXPECT_FALSE(is_open_now(name, "pile")) << name;
    }
}

TEST_F(Serving, AContestsOptionsAreTheDefaultsOfItsRuns) {
    make_contest(session, {.name = "cup", .game = "sokoban", .assignments = {"level=3"}});
    const About game = session.catalog.find("sokoban").about;
    EXPECT_EQ(with_contest_defaults(game, "cup", session.data).level_option()->default_value, 3);
    EXPECT_EQ(with_contest_defaults(game, "other", session.data), game);
}

}  // namespace
}  // namespace host::session
