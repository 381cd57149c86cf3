// Recordings and databases that go between Linux and Windows.
#include "wine.hpp"

namespace test {
namespace {

/// The run that tests/plugins/playthroughs has of a game.
struct Playthrough {
    explicit Playthrough(const std::string& game) {
        constexpr std::string_view opening = "«";
        const std::string text =
            read_text(source_folder() / "tests/plugins/playthroughs" / (game + ".txt"));
        seed = lines_of(text).at(0).substr(std::string_view{"seed "}.size());
        for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
            at += opening.size();
            input += text.substr(at, text.find("»", at) - at) + "\n";
        }
    }

    std::string seed;
    std::string input;
};

class Crossing : public WineTest, public testing::WithParamInterface<std::string> {
protected:
    static Words play(const std::string& ui, const std::string& file) {
        Words words{"play", GetParam(), "--seed",   Playthrough{GetParam()}.seed,
                    "--ui", ui,         "--record", file};
        if (GetParam() == "four") {
            words.insert(words.end(), {"--strength", "easy"});
        }
        return words;
    }

    /// The playthrough of four has both seats' moves, so there these beat the computer instead.
    std::string input =
        GetParam() == "four" ? "3\n2\n3\n3\n2\n2\n4\n4\n3\n6\n5\n" : Playthrough{GetParam()}.input;
};

TEST_P(Crossing, BothSystemsPrintTheSameTranscript) {
    const std::string transcript = linux_output_of(play("plain", "linux.jsonl"), input);
    EXPECT_GT(lines_of(transcript).size(), 1);
    EXPECT_EQ(output_of(play("plain", "windows.jsonl"), input), transcript);
}

TEST_P(Crossing, EachSystemReplaysTheOthersRecordingWithTheSameFrames) {
    const std::string linux_frames = linux_output_of(play("json", "linux.jsonl"), input);
    const std::string windows_frames = output_of(play("json", "windows.jsonl"), input);
    EXPECT_GT(lines_of(linux_frames).size(), 5);
    EXPECT_EQ(windows_frames, linux_frames);
    EXPECT_EQ(output_of({"replay", "linux.jsonl", "--ui", "json"}), linux_frames);
    EXPECT_EQ(linux_output_of({"replay", "windows.jsonl", "--ui", "json"}), windows_frames);
}

TEST_P(Crossing, EachSystemVerifiesAndReplaysTheScoreThatTheOtherStored) {
    const std::string linux_frames = linux_output_of(play("json", "linux.jsonl"), input);
    EXPECT_THAT(output_of({"verify"}), testing::HasSubstr("1 verified, 0 mismatched"));
    EXPECT_EQ(output_of({"replay", "1", "--ui", "json"}), linux_frames);

    std::filesystem::remove_all(scratch.data().root);
    const std::string windows_frames = output_of(play("json", "windows.jsonl"), input);
    EXPECT_THAT(linux_output_of({"verify"}), testing::HasSubstr("1 verified, 0 mismatched"));
    EXPECT_EQ(linux_output_of({"replay", "1", "--ui", "json"}), windows_frames);
    EXPECT_EQ(output_of({"scores", GetParam()}), linux_output_of({"scores", GetParam()}));
}

INSTANTIATE_TEST_SUITE_P(Games, Crossing, testing::ValuesIn(bundled_games()),
                         [](const auto& game) { return game.param; });

}  // namespace
}  // namespace test
