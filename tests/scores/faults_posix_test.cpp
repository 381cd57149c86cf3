// Faults that take a process of their own: kills, races, size limits and lost permissions.
#include "score_folder.hpp"
#include "scores/database/schema.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <random>
#include <thread>

namespace host::scores {
namespace {

using std::filesystem::perms;

/// Runs `act` in a child process, whose exit status says whether the test has failed in it.
pid_t start_child(const std::function<void()>& act) {
    std::cout.flush();
    const pid_t child = fork();
    if (child < 0) {
        throw std::system_error{errno, std::generic_category(), "fork"};
    }
    if (child == 0) {
        EXPECT_NO_THROW(act());
        std::cout.flush();
        _exit(testing::Test::HasFailure() ? 1 : 0);
    }
    return child;
}

int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void expect_in_child(const std::function<void()>& act) {
    EXPECT_EQ(status_of(start_child(act)), 0);
}

/// As on a disk that is full, writes fail from here on past `bytes` of a file.
void limit_file_size(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{bytes, bytes};
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

class Faults : public ScoreFolder {
protected:
    /// Runs `act` as a user who may read the data folder and write nothing in it.
    void expect_as_onlooker(const std::function<void()>& act) const {
        constexpr perms read = perms::owner_read | perms::group_read | perms::others_read;
        constexpr perms enter = perms::owner_exec | perms::group_exec | perms::others_exec;
        const auto allow = [&](perms allowed) {
            permissions(scratch.path(), allowed);
            for (const Path& path : std::filesystem::recursive_directory_iterator{scratch.path()}) {
                permissions(path, allowed);
            }
        };
        allow(read | enter);
        expect_in_child([&] {
            constexpr uid_t nobody = 65534;
            ASSERT_TRUE(geteuid() != 0 || setuid(nobody) == 0);
            act();
        });
        allow(perms::owner_all);
    }

    /// Starts a child for each of 20 runs, with the scores 1 to 20, and lets them all go at once.
    void finish_twenty_at_once(const About& game) {
        std::array<int, 2> gate{};
        ASSERT_EQ(pipe(gate.data()), 0);
        std::vector<pid_t> children;
        for (int score = 1; score <= 20; ++score) {
            const Result result = run_of("Ann", score, {{"hp", score}});
            children.push_back(start_child([&] {
                close(gate[1]);
                char none = 0;
                ASSERT_EQ(read(gate[0], &none, 1), 0);
                EXPECT_EQ(store(game, result).text.problem, "");
            }));
        }
        close(gate[0]);
        close(gate[1]);
        for (const pid_t child : children) {
            EXPECT_EQ(status_of(child), 0);
        }
    }

    /// Leaves a hot journal, and a database with half of a change in it.
    void kill_a_writer() const {
        status_of(start_child([&] {
            const Database database{data.database(), usual_patience};
            database.run_script(
                "PRAGMA cache_size = 1; BEGIN; DELETE FROM scores; "
                "INSERT INTO runs VALUES (9, 'big', hex(zeroblob(500000)))");
            raise(SIGKILL);
        }));
        ASSERT_TRUE(exists(data.root / "scores.db-journal"));
    }
};

TEST_F(Faults, TwentyFirstRunsAtOnceGiveTwentyRowsAndTwentyLines) {
    finish_twenty_at_once(darts());
    std::vector<std::string> lines;
    for (int score = 1; score <= 20; ++score) {
        lines.push_back("Ann\t" + std::to_string(score));
    }
    EXPECT_THAT(test::lines_of(text_of(darts())), testing::UnorderedElementsAreArray(lines));
    EXPECT_EQ(Store{data}.count("darts"), 20);
}

TEST_F(Faults, TheBestOfTwentyRunsAtOnceIsTheOneInTheFile) {
    finish_twenty_at_once(cave());
    EXPECT_EQ(text_of(cave()), "20\n20\n");
}

TEST_F(Faults, TwoHundredKillsLoseNoScoreAndRepeatNone) {
    constexpr std::size_t kills = 200;
    std::mt19937 random{4};
    std::vector<Result> runs;
    // The span of the delays settles where most kills land inside keep(), on any machine.
    std::chrono::duration<double> span = std::chrono::milliseconds{5};
    for (std::size_t killed = 0; killed < kills;) {
        runs.push_back(run_of("Ann", 7));
        const pid_t child = start_child([&] { store(darts(), runs.back()); });
        std::this_thread::sleep_for(span * std::uniform_real_distribution{}(random));
        kill(child, SIGKILL);
        const int status = status_of(child);
        ASSERT_TRUE(status == 0 || WIFSIGNALED(status));
        killed += status == 0 ? 0 : 1;
        span *= status == 0 ? 0.8 : 1.03;
    }
    for (const Result& run : runs) {
        ASSERT_EQ(store(darts(), run).text.state, TextState::updated);
    }
    EXPECT_THAT(select("PRAGMA integrity_check"), ElementsAre("ok"));
    EXPECT_EQ(select("SELECT id FROM high_scores").size(), runs.size());
    EXPECT_EQ(test::lines_of(text_of(darts())), std::vector<std::string>(runs.size(), "Ann\t7"));
}

TEST_F(Faults, ADatabaseThatCannotGrowIsLeftAsItWas) {
    finish(darts(), "Ann", 1);
    edit("VACUUM");  // A rollback does not restore the bytes of pages that were free.
    const std::string before = test::read_text(data.database());
    Result result = run_of("Bob", 2);
    result.recording.assign(100'000, 'x');
    for (const rlim_t limit : {rlim_t{100}, rlim_t{before.size()}}) {
        expect_in_child([&] {
            limit_file_size(limit);
            EXPECT_THAT(
                error_of([&] { store(darts(), result); }),
                AllOf(HasSubstr("scores.db"), HasSubstr("too large"), HasSubstr("free space")));
        });
        EXPECT_EQ(test::read_text(data.database()), before);
        EXPECT_EQ(text_of(darts()), "Ann\t1\n");
    }
}

TEST_F(Faults, ALogThatCannotGrowGetsNoPartOfALineAndTheWholeLineLater) {
    const std::string before = "Ann\t1" + std::string(500'000, '\n');
    put_text(darts(), before);
    const Result result = run_of("Bob", 2);
    expect_in_child([&] {
        limit_file_size(before.size() + 3);
        EXPECT_EQ(store(darts(), result).text.state, TextState::not_written);
    });
    EXPECT_TRUE(text_of(darts()) == before);
    store(darts(), result);
    EXPECT_TRUE(text_of(darts()) == before + "Bob\t2\n");
}

TEST_F(Faults, AReadOnlyFolderCanBeReadAndRefusesAScore) {
    finish(darts(), "Ann", 1);
    expect_as_onlooker([&] {
        EXPECT_THAT(table({.game = "darts"}), ElementsAre("1 Ann 1"));
        EXPECT_THAT(error_of([&] { finish(darts(), "Bob", 2); }), HasSubstr("read-only"));
        EXPECT_THAT(
            error_of([&] { keep({scratch / "new"}, darts(), run_of("Bob", 2), std::nullopt); }),
            HasSubstr("Permission denied"));
    });
    EXPECT_EQ(text_of(darts()), "Ann\t1\n");
}

TEST_F(Faults, TheFirstSchemaIsReadInAReadOnlyFolder) {
    make_first_schema();
    expect_as_onlooker([&] {
        EXPECT_THAT(Store{data}.games(), ElementsAre(darts()));
        EXPECT_THAT(table({.game = "darts", .top = 2}), ElementsAre("1 Ann 300", "2 Ann 299"));
        EXPECT_THAT(table({.game = "darts", .is_standings = true}), ElementsAre("1 Ann 300"));
        EXPECT_THAT(Store{data}.contests().all(), IsEmpty());
        EXPECT_THAT(Store{data}.past_limit(), IsEmpty());
    });
    EXPECT_THAT(select("PRAGMA user_version"), ElementsAre("1"));
}

TEST_F(Faults, AMigrationThatIsKilledOrMeetsAFullDiskLeavesTheDatabaseWhole) {
    make_first_schema();
    const std::string before = test::read_text(data.database());
    // The limit stops the migration at another write each time, first in the journal and then in
    // the database. SIGXFSZ makes that a kill.
    for (const bool is_killed : {true, false}) {
        int stopped = 0;
        for (rlim_t limit = 0; limit < before.size(); limit += 4096) {
            test::write_text(data.database(), before);
            status_of(start_child([&] {
                limit_file_size(limit);
                std::signal(SIGXFSZ, is_killed ? +[](int) { raise(SIGKILL); } : SIG_IGN);
                error_of([&] { open_for_writing(data, usual_patience); });
            }));
            if (select("PRAGMA user_version").at(0) == "1") {
                ++stopped;
                EXPECT_TRUE(test::read_text(data.database()) == before) << limit;
            }
            EXPECT_EQ(Store{data}.count("darts"), 300);
            EXPECT_THAT(select("PRAGMA integrity_check"), ElementsAre("ok"));
        }
        EXPECT_GT(stopped, 5);
    }
}

TEST_F(Faults, AReaderUndoesAKilledWritersChangeIfItMay) {
    finish(darts(), "Ann", 1);
    kill_a_writer();
    expect_as_onlooker([&] {
        EXPECT_THAT(error_of([&] { table({.game = "darts"}); }), HasSubstr("middle of a change"));
    });
    EXPECT_THAT(table({.game = "darts"}), ElementsAre("1 Ann 1"));
}

}  // namespace
}  // namespace host::scores
