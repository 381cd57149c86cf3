// `--ui json`, as docs/bots.md describes it.
#include "fixtures/fixtures.hpp"
#include "host_test.hpp"

#include <nlohmann/json.hpp>

namespace test {
namespace {

using nlohmann::json;

class JsonPlay : public HostTest {
protected:
    std::vector<json> frames_of(Words words, std::string_view input) const {
        words.insert(words.end(), {"--ui", "json"});
        std::vector<json> frames;
        for (const std::string& line : lines_of(output_of(std::move(words), input))) {
            frames.push_back(json::parse(line));
        }
        return frames;
    }
};

TEST_F(JsonPlay, EachCommandIsAnsweredByOneLineHoweverManyTicksItTakes) {
    const auto frames = frames_of(
        {"play", "asteroids", "--set", "x=1", "--set", "y=1", "--set", "g=3"}, "left\nfire\n");
    ASSERT_EQ(frames.size(), 3);
    EXPECT_EQ(frames[0]["boards"][0]["rows"], json::parse(R"(["*", " ", " ", " ", "@"])"));
    EXPECT_EQ(frames[0]["boards"][0]["roles"][4][0], "player");
    EXPECT_EQ(frames[1]["over"], false);
    EXPECT_EQ(frames[2]["over"], true);
    EXPECT_EQ(frames[2]["score"], json::parse(R"({"value": 1, "outcome": "won", "ranked": true,
        "assisted": false, "variant": "x=1 y=1 g=3", "details": {}})"));
}

TEST_F(JsonPlay, PromptsActionsAndErrorsAreData) {
    const auto size = frames_of({"play", "asteroids"}, "many\n");
    EXPECT_EQ(size.at(0)["prompt"]["asks"], "number");
    EXPECT_EQ(size.at(0)["prompt"]["maximum"], 200);
    EXPECT_EQ(size.at(1)["errors"].size(), 1);

    const auto fight = frames_of({"play", "wtk"}, "A\tB\nAnn\n");
    EXPECT_EQ(fight.at(1)["prompt"]["asks"], "name");
    EXPECT_THAT(fight.at(1)["errors"][0].get<std::string>(), testing::HasSubstr("tab"));
    EXPECT_EQ(fight.at(2)["actions"][0]["command"], "1");
}

TEST_F(JsonPlay, ABoardHasThosePartsOfALookThatAnyCellHas) {
    drop_in_lamps(scratch);
    const auto frames = frames_of({"play", "lamps", "--set", "level=2"}, "light 2\ndraw\n");
    ASSERT_EQ(frames.size(), 3);
    json board = json::parse(R"({"width": 2, "height": 1, "rows": [".."],
        "roles": [["floor", "floor"]], "column_labels": "", "row_labels": [], "title": "Lamps",
        "grid": false, "second_click": null, "click": {"command": "light {x}", "label": "light",
        "keys": [], "hidden": false, "quits": false, "refusable": false}})");
    EXPECT_EQ(frames[0]["boards"][0], board);
    board.update(json::parse(R"({"labels": [["", "on"]], "inks": [["none", "black"]],
        "fills": [["none", "yellow"]], "shapes": [["none", "tile"]]})"));
    EXPECT_EQ(frames[1]["boards"][0], board);
    EXPECT_EQ(frames[1]["headline"], "");
    EXPECT_EQ(frames[2]["headline"], "Nobody wins");
    EXPECT_EQ(frames[2]["score"]["outcome"], "draw");
}

TEST_F(JsonPlay, ALineIsSentBeforeTheNextCommandIsAwaited) {
    Process host{scratch.command({"play", "gridworld", "--ui", "json"})};
    host.await_output("\n");
    host.send("N\n");
    EXPECT_EQ(json::parse(host.await_output("\n"))["score"]["value"], 1);
}

TEST_F(JsonPlay, TheExampleBotEscapesFromEreborWithGold) {
    Command bot = scratch.command({"play", "erebor", "--seed", "1"});
    bot.words.insert(bot.words.begin(), {"python3", source_folder() / "examples/erebor_bot.py"});
    const Finished finished = run(bot);
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_EQ(scratch.sql("SELECT outcome, score > 0 FROM high_scores"), "won|1\n");
}

}  // namespace
}  // namespace test
