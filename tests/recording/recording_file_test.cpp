#include "recording/recording_file.hpp"

#include "recording/saves.hpp"
#include "recordings.hpp"

#include <gmock/gmock.h>

namespace test {
namespace {

using host::recording::create_save;
using host::recording::list_saves;
using host::recording::lock_save;
using host::recording::open_record_file;
using host::recording::RecordingFile;

class RecordingFiles : public testing::Test {
protected:
    Scratch scratch;
    Path file = scratch / "run.jsonl";
    Path saves = scratch / "saves";
    Recording recording{any_header()};
};

TEST_F(RecordingFiles, TheFileHoldsTheRunAfterEveryEventWithTicksCounted) {
    RecordingFile recorded = open_record_file(file, recording);
    std::vector<RecordedEvent> events(12, ticks(1));
    events.insert(events.end(), {command("a"), command("a"), ticks(1)});
    for (const RecordedEvent& event : events) {
        recording.add(event);
        recorded.catch_up(recording);
        ASSERT_EQ(read_text(file), to_lines(recording));
    }
    EXPECT_EQ(lines_of(read_text(file)).at(1), R"({"ticks":12})");
}

TEST_F(RecordingFiles, AnEarlierRecordingIsReplacedAndAnyOtherFileIsNot) {
    write_text(file, to_lines(Recording{any_header(), {command("old"), command("older")}}));
    open_record_file(file, recording);
    EXPECT_EQ(read_text(file), to_lines(recording));

    write_text(file, "my homework\n");
    EXPECT_THROW(open_record_file(file, recording), host::Error);
    EXPECT_EQ(read_text(file), "my homework\n");
}

TEST_F(RecordingFiles, TwoRunsCannotRecordToOneFile) {
    const RecordingFile first = open_record_file(file, recording);
    EXPECT_THROW(open_record_file(file, recording), host::Error);
}

TEST_F(RecordingFiles, AResumedRunLeavesAnotherRunsRecordingAlone) {
    Recording other = recording;
    other.header.run_id = "another";
    write_text(file, to_lines(other));
    EXPECT_FALSE(host::recording::reopen_record_file(file, recording));
    EXPECT_EQ(read_text(file), to_lines(other));
}

TEST_F(RecordingFiles, ASaveCanBeClaimedByOneHolderAtATime) {
    std::optional<RecordingFile> save = create_save(saves, recording);
    const Path path = save->path();
    EXPECT_FALSE(lock_save(path));
    save.reset();
    const auto claimed = lock_save(path);
    ASSERT_TRUE(claimed);
    EXPECT_EQ(host::recording::read_save(*claimed), recording);
    EXPECT_FALSE(lock_save(path));
}

TEST_F(RecordingFiles, ATornLineIsGoneBeforeTheRunGoesOn) {
    const Path path = create_save(saves, recording).path();
    write_text(path, read_text(path) + R"({"command":"a very long one that was c)");
    auto claimed = lock_save(path);
    const Recording read = host::recording::read_save(*claimed);
    RecordingFile save{*std::move(claimed), read, host::recording::Purpose::save};
    recording.add(command("n"));
    save.catch_up(recording);
    EXPECT_EQ(read_text(path), to_lines(recording));
}

TEST_F(RecordingFiles, SavesAreListedLatestFirstWithWhetherTheyHaveEnded) {
    const Path older = create_save(saves, recording).path();
    last_write_time(older, last_write_time(older) - std::chrono::hours{1});
    recording.header.game = "cave";
    recording.add({RecordedEvent::Kind::end, "2026-03-01T14:06:00Z"});
    RecordingFile newer = create_save(saves, recording);

    const auto listed = list_saves(saves);
    ASSERT_EQ(listed.size(), 2);
    EXPECT_EQ(std::tie(listed[0].game, listed[0].has_ended), std::tuple("cave", true));
    EXPECT_EQ(std::tie(listed[1].game, listed[1].has_ended), std::tuple("maze", false));

    host::recording::remove_save(newer.path());
    EXPECT_EQ(list_saves(saves).size(), 1);
}

}  // namespace
}  // namespace test
