#include "recording/history.hpp"

#include "core/limits.hpp"
#include "recordings.hpp"

#include <gmock/gmock.h>

namespace test {
namespace {

using host::recording::History;
using host::runner::Move;

const RecordedEvent undo_event{RecordedEvent::Kind::undo};
const RecordedEvent redo_event{RecordedEvent::Kind::redo};

History history_of(std::vector<RecordedEvent> events, Header header = any_header()) {
    return History{{std::move(header), std::move(events)}};
}

std::vector<Move> moves_of(std::vector<RecordedEvent> events) {
    const History history = history_of(std::move(events));
    return {history.moves().begin(), history.moves().end()};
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

TEST(History, ItIsFullBeforeItsFileWouldPassALimit) {
    const RecordedEvent longest = command(std::string(host::limits::command_bytes, '\x01'));
    History history = history_of({});
    std::uint64_t bytes = 0;
    for (const std::size_t line_bytes = to_line(longest).size(); !history.is_full();) {
        history.add(longest);
        bytes += line_bytes;
    }
    EXPECT_LT(bytes, host::limits::recording_bytes);
    EXPECT_GT(bytes, host::limits::recording_bytes / 2);
    EXPECT_TRUE(history_of({ticks(host::limits::recording_ticks - 1)}).is_full());
}

}  // namespace
}  // namespace test
