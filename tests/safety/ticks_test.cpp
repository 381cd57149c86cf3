// Ticks with no delay, which the runner makes ahead of the host.
#include "safety_test.hpp"

#include <nlohmann/json.hpp>

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class TicksAhead : public SafetyTest {
protected:
    void SetUp() override { drop_in_mischief(scratch); }

    [[nodiscard]] Finished count_down(const std::string& order) const {
        return scratch.gamehost({"play", "mischief", "--record", "run.jsonl"},
                                "step\ncountdown " + order + "\n");
    }
};

TEST_F(TicksAhead, JsonHasTheTextOfEach) {
    const std::vector<std::string> lines =
        lines_of(output_of({"play", "mischief", "--ui", "json"}, "countdown\n"));
    EXPECT_THAT(nlohmann::json::parse(lines.at(1))["text"].dump(),
                testing::ContainsRegex("Count: 1.*Count: 2.*Count: 3.*Count: 4"));
}

TEST_F(TicksAhead, AFaultInTheLastLosesNoEarlierFrameOrEventAndIsBlamedOnItsCall) {
    for (const auto& [order, fault] : {std::pair{"crash", "failed in tick: it crashed"},
                                       {"fail now", "failed in tick: it reported"},
                                       {"in render crash", "failed in render: it crashed"},
                                       {"in score fail now", "failed in score: it reported"}}) {
        const Finished finished = count_down(order);
        EXPECT_EQ(finished.status, 3) << finished;
        EXPECT_THAT(finished.err, HasSubstr(fault));
        EXPECT_THAT(finished.out, EndsWith("Count: 2\n> Count: 3\n> Count: 4\n> ")) << order;

        // The recording has the tick that failed too, so that a replay meets the same fault.
        const Finished replay = scratch.gamehost({"replay", "run.jsonl"});
        EXPECT_THAT(replay.out, EndsWith("Count: 2\n> Count: 3\n> Count: 4\n> ")) << order;
        EXPECT_THAT(replay.err, HasSubstr(fault));
        EXPECT_THAT(output_of({"resume"}, "end\n"), EndsWith("Count: 1\n")) << order;
    }
}

}  // namespace
}  // namespace test
