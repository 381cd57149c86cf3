#include "core/limits.hpp"
#include "recording/base64.hpp"
#include "recordings.hpp"

#include <gmock/gmock.h>

namespace test {
namespace {

using host::recording::from_base64;
using host::recording::parse_recording;
using host::recording::to_base64;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string header_text =
    R"({"format":"gamehost-recording","version":1,"run":"r1","game":"maze","rules_version":2,)"
    R"("seed":"7","options":{"size":9},"player":"Ann","name_given":false,)"
    R"("started_at":"2026-03-01T14:05:09Z"})"
    "\n";

/// Files of this form are in users' hands, so it must always be read as `every_event()`.
const std::string version_1_text = header_text + R"({"assist":"chosen seed"}
{"name":"Zoë"}
{"command":"say \"hi\"\t\u0000"}
{"ticks":12}
{"undo":true}
{"redo":true}
{"leave":true}
{"end":"2026-03-01T14:06:00Z"}
)";

Recording every_event() {
    using enum RecordedEvent::Kind;
    return {any_header(),
            {{assist, "chosen seed"},
             {name, "Zoë"},
             test::command(std::string{"say \"hi\"\t"} + '\0'),
             test::ticks(12),
             {undo},
             {redo},
             {leave},
             {end, "2026-03-01T14:06:00Z"}}};
}

TEST(Base64, IsThatOfRfc4648AndNothingElseIsRead) {
    for (const auto& [bytes, text] : {std::pair{"", ""},
                                      {"f", "Zg=="},
                                      {"fo", "Zm8="},
                                      {"foo", "Zm9v"},
                                      {"foo\xfb\xff", "Zm9v+/8="}}) {
        EXPECT_EQ(to_base64(bytes), text);
        EXPECT_EQ(from_base64(text), bytes);
    }
    for (const char* text : {"Zg", "Zg=", "Zh==", "Z===", "====", "Zg==Zg==", "Zm9\xff", "Zm\n9"}) {
        EXPECT_EQ(from_base64(text), std::nullopt) << text;
    }
}

TEST(RecordingFormat, VersionOneIsWrittenAndReadAsDocumented) {
    EXPECT_EQ(to_lines(every_event()), version_1_text);
    EXPECT_EQ(parse_recording(version_1_text), every_event());
}

const std::string version_2_text =
    test::replaced(test::replaced(header_text, "\"version\":1", "\"version\":2"), "Z\"}",
                   R"(Z","free_undo":true,"files":["pack","words"]})") +
    R"({"file":"pack","base64":"/wAjQA0K"}
{"file":"words","base64":""}
{"command":"u"}
)";

TEST(RecordingFormat, VersionTwoIsWrittenAndReadAsDocumented) {
    using namespace std::string_literals;
    Recording recording{any_header(), {test::command("u")}};
    recording.header.undo_is_free = true;
    recording.header.setup.files = {{"pack", "\xff\0#@\r\n"s}, {"words", ""}};
    EXPECT_EQ(to_lines(recording), version_2_text);
    EXPECT_EQ(parse_recording(version_2_text), recording);
    EXPECT_EQ(parse_recording("\uFEFF" + test::replaced(version_2_text, "\n", "\r\n\r\n")),
              recording);
}

TEST(RecordingFormat, AFileThatIsLostOrDamagedIsNeverTakenForAnother) {
    const std::string pack_line = "{\"file\":\"pack\",\"base64\":\"/wAjQA0K\"}\n";
    const std::string too_large((512 * 1024UL / 3 + 1) * 4, 'A');
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {version_2_text.substr(0, version_2_text.find("QA0K")), "ends before the file"},
             {test::replaced(version_2_text, pack_line, ""),
              "line 3 should be the file for the option pack"},
             {test::replaced(version_2_text, pack_line, pack_line + pack_line), "option words"},
             {test::replaced(version_2_text, "jQA", "j A"), "in base64"},
             {test::replaced(version_2_text, "/wAjQA0K", too_large), "at most 512 KiB"}}) {
        const std::string& damaged = text;
        EXPECT_THAT([&] { parse_recording(damaged); },
                    ThrowsMessage<host::recording::BadRecording>(HasSubstr(cause)));
    }
}

TEST(RecordingFormat, AFileThatAnEditorSavedReadsAsACleanOne) {
    for (const std::string& text :
         {test::replaced(version_1_text, "\n", "\r\n"), test::replaced(version_1_text, "\n", "\r"),
          "\uFEFF" + version_1_text, "\n" + test::replaced(version_1_text, "\n", "  \n\n"),
          test::replaced(version_1_text, "\":", "\" : "),
          version_1_text.substr(0, version_1_text.size() - 1)}) {
        EXPECT_EQ(parse_recording(text), every_event()) << text;
    }
}

TEST(RecordingFormat, TheLargestSeedSurvives) {
    Recording recording{any_header()};
    recording.header.setup.seed = UINT64_MAX;
    EXPECT_EQ(parse_recording(to_lines(recording)), recording);
}

TEST(RecordingFormat, AFileCutAtAnyByteLosesOnlyItsTornLine) {
    const Recording whole = every_event();
    const std::vector all(whole.events.begin(), whole.events.end());
    for (std::size_t size = header_text.size(); size < version_1_text.size(); ++size) {
        const std::string text = version_1_text.substr(0, size);
        const auto whole_events = std::ranges::count(text, '}') - 2;
        EXPECT_THAT(parse_recording(text).events,
                    testing::ElementsAreArray(all.begin(), all.begin() + whole_events));
    }
}

TEST(RecordingFormat, OnlyASaveNamesPathsOfThisMachine) {
    Recording recording{any_header()};
    recording.header.local.scores_file = "/home/ann/scores.txt";
    EXPECT_EQ(to_lines(recording, host::recording::Purpose::share), header_text);
    EXPECT_EQ(parse_recording(to_lines(recording, host::recording::Purpose::save)), recording);
}

const std::string result_line =
    R"({"end":"2026-03-01T14:06:00Z","result":{"score":-5,"outcome":"lost","variant":"3x5",)"
    R"("details":{"moves":3,"arrows":1},"ranked":true,"cheated":false}})"
    "\n";

TEST(RecordingFormat, TheEndLineHasTheWholeResultWithItsDetailsInOrder) {
    const Recording ended{any_header(),
                          {{RecordedEvent::Kind::end, "2026-03-01T14:06:00Z"}},
                          gamehost::Score{.value = -5,
                                          .outcome = gamehost::Outcome::lost,
                                          .variant = "3x5",
                                          .details = {{"moves", 3}, {"arrows", 1}}}};
    EXPECT_EQ(to_lines(ended), header_text + result_line);
    EXPECT_EQ(parse_recording(header_text + result_line), ended);
}

TEST(RecordingFormat, OnlyASaveHasTheScoreAlongTheWay) {
    const Recording recording{any_header(), {{.text = "n", .score = 7}}};
    const std::string save = to_lines(recording, host::recording::Purpose::save);
    EXPECT_EQ(save, header_text + "{\"command\":\"n\",\"score\":7}\n");
    EXPECT_EQ(parse_recording(save).events.back().score, 7);
    EXPECT_EQ(to_lines(recording), header_text + "{\"command\":\"n\"}\n");
}

TEST(RecordingFormat, UnknownFieldsArePassedOver) {
    EXPECT_EQ(parse_recording(test::replaced(version_1_text, "}\n", ",\"later\":[1]}\n")),
              every_event());
}

TEST(RecordingFormat, DamageIsRefusedWithItsLine) {
    const auto header_with = [](std::string_view from, std::string_view to) {
        return test::replaced(header_text, from, to);
    };
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "it is empty"},
             {"Ann\t12\n", "line 1 is not the header"},
             {std::string(100'000, '['), "line 1 is not the header"},
             {header_with("\"version\":1", "\"version\":3"), "needs a newer gamehost"},
             {header_with("maze", "../maze"), "on line 1, \"game\" should be"},
             {header_with("\"7\"", "\"-1\""), "\"seed\" should be"},
             {header_with("Ann", "A\\u001b[2J"), "\"player\" should be"},
             {header_with("\"run\"", "\"rum\""), "line 1 has no \"run\""},
             {header_text + "\nnorth\n{\"leave\":true}\n", "line 3 is not a JSON object"},
             {header_text + "{\"jump\":1}\n", "line 2 should be one event"},
             {header_text + "{\"undo\":true,\"redo\":true}\n", "line 2 should be one event"},
             {header_text + "{\"command\":5}\n", "on line 2, \"command\" should be text"},
             {header_text + "{\"ticks\":0}\n", "from 1 to 20000000"},
             {header_text + "{\"ticks\":1e99}\n", "from 1 to 20000000"},
             {header_text + "{\"ticks\":20000000}\n{\"ticks\":1}\n", "line 3 takes it past"},
             {header_text + std::string(2 << 20, ' ') + "\n", "line 2 is longer than the limit"},
             {header_text + replaced(result_line, "lost", "playing"), "\"outcome\" should be"},
             {header_text + replaced(result_line, "3x5", "\\u001b"), "\"variant\" should be"},
             {header_text + replaced(result_line, "arrows", "A rrows"), "\"A rrows\" should be"},
             {header_text + "{\"ticks\":15000000}\n{\"ticks\":15000000}\n", "line 3 takes it past"},
             {version_1_text + "{\"ticks\":12}\n", "line 10 comes after the end"},
             {version_1_text + "{\"ticks\":1}\n", "line 10 comes after the end"}}) {
        const std::string& bytes = text;
        EXPECT_THAT([&] { parse_recording(bytes); },
                    ThrowsMessage<host::recording::BadRecording>(HasSubstr(cause)));
    }
}

TEST(RecordingFormat, AFilePastTheSizeLimitIsRefused) {
    const std::string huge(host::limits::recording_bytes + 1, '\n');
    EXPECT_THAT([&] { parse_recording(huge); },
                ThrowsMessage<host::recording::BadRecording>(HasSubstr("limit of 64 MiB")));
}

}  // namespace
}  // namespace test
