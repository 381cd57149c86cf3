// kill -9 at any moment loses no score that was announced, and stores none twice.
#include "host_test.hpp"

#include <gamehost/random.hpp>

#include <csignal>
#include <set>
#include <thread>

namespace test {
namespace {

class Kills : public HostTest {
protected:
    using Micros = std::chrono::microseconds;

    /// Whether a run that is killed `delay` after its last command got to announce its score.
    bool announces(const std::string& name, Micros delay) const {
        Process host{scratch.command({"play", "gridworld", "--name", name})};
        host.send(first_steps);
        host.await_output(halfway);
        host.send(last_steps);
        std::this_thread::sleep_for(delay);
        kill(host.id(), SIGKILL);
        return host.wait().err.find("for " + name + ": rank") != std::string::npos;
    }
};

TEST_F(Kills, TwoHundredAtRandomMomentsLoseNoScoreAndRepeatNone) {
    gamehost::Random random{1};
    std::set<std::string> announced;
    // The range follows the machine's speed, so that the kills stay on both sides of the commit.
    Micros range{5'000};
    for (int number = 0; number < 200; ++number) {
        const std::string name = "p" + std::to_string(number);
        if (announces(name, Micros{random.between<Micros::rep>(0, range.count())})) {
            announced.insert(name);
            range = range * 2 / 3;
        } else {
            range = range * 6 / 5 + Micros{10};
        }
    }
    EXPECT_THAT(announced.size(), testing::AllOf(testing::Gt(10), testing::Lt(190)));
    output_of({"scores"});

    EXPECT_EQ(scratch.sql("PRAGMA integrity_check"), "ok\n");
    const Words stored = lines_of(scratch.sql("SELECT player FROM high_scores"));
    EXPECT_THAT(stored, testing::IsSupersetOf(announced));
    EXPECT_EQ(std::set(stored.begin(), stored.end()).size(), stored.size());
    EXPECT_THAT(lines_of(replaced(read_text(scratch.data().scores_file("gridworld")), "\t11", "")),
                testing::UnorderedElementsAreArray(stored));
    EXPECT_THAT(output_of({"verify"}), testing::EndsWith(" 0 mismatched, 0 not checkable.\n"));
}

}  // namespace
}  // namespace test
