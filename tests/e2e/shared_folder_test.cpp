// Two Unix users with one data folder, set up as docs/scores.md says.
#include "e2e/host_test.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

using testing::HasSubstr;

class SharedFolder : public test::HostTest {
protected:
    // Ids that need no account. The two players are in one group, and the stranger is not.
    using User = std::pair<unsigned, unsigned>;
    static constexpr User ann{61001, 61000};
    static constexpr User bob{61002, 61000};
    static constexpr User stranger{61003, 61003};

    void SetUp() override {
        if (geteuid() != 0) {
            GTEST_SKIP() << "Only root can run programs as other users.";
        }
        program_ = scratch.install({"gridworld", "erebor"});
        create_directory(scratch.data().root);
        ASSERT_EQ(chown(scratch.data().root.c_str(), 0, ann.second), 0);
        ASSERT_EQ(chmod(scratch.data().root.c_str(), 02775), 0);
    }

    void TearDown() override { umask(former_umask_); }

    test::Command command(User user, std::vector<std::string> words) const {
        test::Command command = scratch.command(std::move(words));
        command.words.front() = program_;
        command.user = user;
        return command;
    }

    void expect_success(User user, std::vector<std::string> words,
                        std::string_view input = {}) const {
        const test::Finished finished = test::run(command(user, std::move(words)), input);
        EXPECT_EQ(finished.status, 0) << finished;
    }

private:
    test::Path program_;
    // The strictest that a player may have.
    mode_t former_umask_ = umask(077);
};

TEST_F(SharedFolder, BothUsersAddToOneTableAndOneLog) {
    expect_success(ann, {"play", "gridworld", "--name", "Ann"}, winning_walk);
    expect_success(bob, {"play", "gridworld", "--name", "Bob"}, winning_walk);
    expect_success(ann, {"play", "gridworld", "--name", "Ann"}, winning_walk);
    EXPECT_EQ(scratch.sql("SELECT group_concat(player) FROM high_scores"), "Ann,Bob,Ann\n");
    EXPECT_EQ(test::read_text(scratch.data().scores_file("gridworld")),
              "Ann\t11\nBob\t11\nAnn\t11\n");
    expect_success(bob, {"verify"});
}

TEST_F(SharedFolder, EachUserCanReplaceTheOthersBestFile) {
    int gold = 0;
    for (const User& user : {ann, bob, ann}) {
        const std::string best = std::to_string(++gold) + "\n5\n";
        test::write_text(scratch / "best.txt", best);
        ASSERT_EQ(chmod((scratch / "best.txt").c_str(), 0644), 0);
        expect_success(user, {"import", "erebor", "best.txt"});
        EXPECT_EQ(test::read_text(scratch.data().scores_file("erebor")), best);
    }
}

TEST_F(SharedFolder, OneUserRecoversFromTheOthersKilledWriter) {
    expect_success(ann, {"play", "gridworld", "--name", "Ann"}, winning_walk);
    test::Process writer{{.words = {"sqlite3", scratch.data().database()}, .user = ann}};
    writer.send(
        "PRAGMA cache_size = 1; BEGIN; DELETE FROM scores;\n"
        "INSERT INTO runs VALUES (9, 'big', hex(zeroblob(500000))); SELECT 'written';\n");
    writer.await_output("written");
    writer.kill();
    ASSERT_TRUE(exists(scratch.data().root / "scores.db-journal"));

    expect_success(bob, {"play", "gridworld", "--name", "Bob"}, winning_walk);
    EXPECT_EQ(scratch.sql("SELECT group_concat(player) FROM high_scores"), "Ann,Bob\n");
}

TEST_F(SharedFolder, ASaveCanBeResumedOnlyByItsOwner) {
    test::Process playing{command(ann, {"play", "gridworld", "--name", "Ann"})};
    playing.send(first_steps);
    playing.await_output(halfway);
    playing.kill();

    EXPECT_EQ(test::run(command(bob, {"resume"}), last_steps).status, 1);
    expect_success(bob, {"play", "gridworld", "--name", "Bob"}, winning_walk);
    expect_success(ann, {"resume"}, last_steps);
    EXPECT_EQ(scratch.sql("SELECT group_concat(player) FROM high_scores"), "Bob,Ann\n");
}

TEST_F(SharedFolder, SomeoneOutsideTheGroupMayLookButNotStore) {
    umask(022);
    expect_success(ann, {"play", "gridworld", "--name", "Ann"}, winning_walk);
    EXPECT_THAT(test::run(command(stranger, {"scores", "gridworld"})).out, HasSubstr("Ann"));

    const test::Finished played = test::run(command(stranger, {"play", "gridworld"}), winning_walk);
    EXPECT_EQ(played.status, 1);
    EXPECT_THAT(played.err, testing::AllOf(HasSubstr("Score 11"), HasSubstr("read-only")));
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM high_scores"), "1\n");
}

}  // namespace
