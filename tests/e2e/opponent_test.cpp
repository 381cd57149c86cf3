// Two seats, from the command line.
#include "fixtures/fixtures.hpp"
#include "host_test.hpp"

#include <nlohmann/json.hpp>

namespace test {
namespace {

using testing::HasSubstr;

class OpponentInAPipe : public HostTest {
protected:
    void SetUp() override { drop_in_pile(scratch); }
};

TEST_F(OpponentInAPipe, InJsonAMoveAndItsReplyAreOneLineAndAReplayPrintsTheSame) {
    const std::string printed =
        output_of({"play", "pile", "--ui", "json", "--record", "run.jsonl"}, "1\n1\n1\n");
    const Words lines = lines_of(printed);
    ASSERT_EQ(lines.size(), 4);
    const auto second = nlohmann::json::parse(lines[1]);
    EXPECT_EQ(second["text"].get<Words>(), (Words{"Taken 1, left 9.", "Taken 1, left 8."}));
    EXPECT_EQ(second["turn"], "first");
    EXPECT_EQ(second["score"]["variant"], "medium");
    EXPECT_EQ(nlohmann::json::parse(lines[3])["score"]["outcome"], "lost");
    EXPECT_EQ(output_of({"replay", "run.jsonl", "--ui", "json"}), printed);
    EXPECT_THAT(output_of({"verify"}), HasSubstr("1 verified"));
}

TEST_F(OpponentInAPipe, AgainstAHumanEachMoveHasALineThatSaysWhoseTurnItIs) {
    const Words lines =
        lines_of(output_of({"play", "pile", "--against", "human", "--ui", "json"}, "1\n"));
    const auto second = nlohmann::json::parse(lines.at(1));
    EXPECT_EQ(second["turn"], "second");
    EXPECT_EQ(second["score"]["ranked"], false);
}

TEST_F(OpponentInAPipe, ASeedGivesTheSameGameEachTime) {
    const Words words{"play", "four", "--strength", "Easy", "--seed", "5", "--no-store"};
    EXPECT_EQ(output_of(words, "4\n4\n1\n"), output_of(words, "4\n4\n1\n"));
}

TEST_F(OpponentInAPipe, ThePlainMenuAsksWhomToPlayAgainst) {
    output_of({}, "play\npile\nhard\n1\n1\n1\n");
    EXPECT_EQ(scratch.sql("SELECT variant FROM high_scores"), "hard\n");
}

TEST_F(OpponentInAPipe, InAContestEachStrengthHasItsOwnStandingsAndTheyShareTheAttempts) {
    output_of({"contest", "new", "cup", "pile", "--attempts", "2"});
    const auto against = [](const std::string& strength) {
        return Words{"play", "pile", "--contest", "cup", "--name", "Ann", "--strength", strength};
    };
    const std::string moves = "1\n1\n1\n1\n1\n1\n";
    output_of(against("easy"), moves);
    output_of(against("hard"), moves);
    EXPECT_THAT(error_of(1, against("medium")), HasSubstr("no attempt left"));
    EXPECT_EQ(scratch.sql("SELECT variant, rank, attempts FROM standings ORDER BY 1"),
              "contest cup; easy|1|2\ncontest cup; hard|1|2\n");
}

TEST_F(OpponentInAPipe, AMisspeltStrengthIsRefusedWithTheChoices) {
    EXPECT_THAT(error_of(2, {"play", "pile", "--strength", "hrad"}),
                HasSubstr("--strength takes easy, medium or hard"));
}

TEST_F(OpponentInAPipe, AFaultInTheSearchEndsTheRunAsAnyFaultDoes) {
    const std::string said = error_of(3, {"play", "pile", "--set", "quirk=search-aborts"}, "1\n");
    EXPECT_THAT(said, HasSubstr("The computer could not choose its move. pile"));
    EXPECT_THAT(said, HasSubstr("resume pile"));
}

}  // namespace
}  // namespace test
