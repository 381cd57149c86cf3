#include "recording/history.hpp"

#include "core/limits.hpp"
#include "recordings.hpp"

#include <gmock/gmock.h>
#include <malloc.h>

namespace test {
namespace {

using host::recording::EventList;
using host::recording::History;
using host::runner::Move;

const RecordedEvent undo_event{RecordedEvent::Kind::undo};
const RecordedEvent redo_event{RecordedEvent::Kind::redo};

History history_of(EventList events, Header header = any_header()) {
    return History{{std::move(header), std::move(events)}};
}

std::vector<Move> moves_of(EventList events) {
    const History history = history_of(std::move(events));
    std::vector<Move> moves;
    for (std::size_t index = 0; index < history.move_count(); ++index) {
        moves.push_back(to_move(history.move(index)));
    }
    return moves;
}

TEST(History, UndoTakesBackOneCommandWithItsTicks) {
    EXPECT_EQ(moves_of({ticks(2), command("a"), ticks(1), command("b"), ticks(3), undo_event}),
              (std::vector{Move::ticks(2), Move::command("a"), Move::ticks(1)}));
}

TEST(History, RedoPutsBackWhatUndoTook) {
    EXPECT_EQ(moves_of({command("a"), ticks(1), command("b"), undo_event, undo_event, redo_event}),
              (std::vector{Move::command("a"), Move::ticks(1)}));
}

TEST(History, ANewCommandEndsTheChanceToRedo) {
    EXPECT_TRUE(history_of({command("a"), undo_event}).can_redo());
    EXPECT_FALSE(history_of({command("a"), undo_event, command("b")}).can_redo());
}

TEST(History, AnUndoOrARedoWithNothingToActOnIsRefused) {
    EXPECT_THROW(history_of({ticks(1), undo_event}), host::recording::BadRecording);
    EXPECT_THROW(history_of({command("a"), redo_event}), host::recording::BadRecording);
}

TEST(History, ARunStaysAssistedAfterItsUndoIsRedone) {
    EXPECT_FALSE(history_of({command("a")}).is_assisted());
    EXPECT_TRUE(history_of({command("a"), undo_event, redo_event}).is_assisted());
}

TEST(History, ThePlayerIsTheLatestNameThatStands) {
    const RecordedEvent bob{RecordedEvent::Kind::name, "Bob"};
    EXPECT_EQ(history_of({bob, command("a")}).player(), "Bob");
    EXPECT_EQ(history_of({bob, undo_event}).player(), "Ann");
    EXPECT_EQ(history_of({{RecordedEvent::Kind::name, ""}}).player(), "Ann");
}

TEST(History, ANameThatTheHostGaveCannotBeUndone) {
    Header header = any_header();
    header.name_is_given = true;
    EXPECT_FALSE(history_of({{RecordedEvent::Kind::name, "Ann"}}, header).can_undo());
}

TEST(History, TheScoreIsTheLatestThatWasNotedUnlessAnUndoHasNone) {
    const RecordedEvent scoring{.text = "a", .score = 5};
    EXPECT_EQ(history_of({scoring, ticks(2)}).score(), 5);
    EXPECT_EQ(history_of({scoring, command("b")}).score(), 5);
    EXPECT_EQ(history_of({scoring, undo_event}).score(), std::nullopt);
}

TEST(History, WithItsFileItTakesAtMostThreeTimesTheFilesSize) {
    const auto bytes_in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    if (bytes_in_use() == 0) {
        GTEST_SKIP() << "A sanitizer has replaced the allocator.";
    }
    for (const std::string line : {R"({"command":""})", R"({"ticks":1})", R"({"name":"a"})"}) {
        std::string file = to_lines(Recording{any_header()});
        while (file.size() < 200'000) {
            file += line + '\n';
        }
        const std::size_t before = bytes_in_use();
        const History history{host::recording::parse_recording(file)};
        EXPECT_LT(bytes_in_use() - before, 2 * file.size()) << line;
    }
}

TEST(History, ItIsFullBeforeItsFileWouldPassALimit) {
    const RecordedEvent longest = command(std::string(host::limits::command_bytes, '\x01'));
    History history = history_of({});
    std::uint64_t bytes = 0;
    for (const std::size_t line_bytes = testing::PrintToString(longest).size();
         !history.is_full();) {
        history.add(longest);
        bytes += line_bytes;
    }
    EXPECT_LT(bytes, host::limits::recording_bytes);
    EXPECT_GT(bytes, host::limits::recording_bytes / 2);
    EXPECT_TRUE(history_of({ticks(host::limits::recording_ticks - 1)}).is_full());
}

}  // namespace
}  // namespace test
