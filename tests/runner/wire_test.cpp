#include "runner/protocol/messages.hpp"

#include <gtest/gtest.h>

namespace host::runner {
namespace {

/// Has every kind of block, and no field at its default.
Step full_step() {
    Board board{2, 1, {U'é', Role::wall}};
    board.column_labels = "ab";
    board.row_labels = {"1"};
    board.look(1, 0) = {"16", Color::red, Color::sand, Shape::tile, true};
    board.title = "Next";
    board.grid = true;
    board.click = {"open {x}", "open", "enter"};
    board.second_click = {"flag {x}", "flag", "f"};
    return {Next::tick(9),
            {.blocks = {{Text{"text", TextKind::hint}, Audience::plain},
                        {board, Audience::visual},
                        {Status{{"hp", 1, 2, "low"}}},
                        {Prompt{"> ", Ask::number, -1, 5, 3}}},
             .actions = {{"n", "North", "up", true, true, true}}},
            {-7, Outcome::lost, false, true, "hard", {{"hp", 1}}, "Red wins"}};
}

template <typename Value>
std::string bytes_of(const Value& value) {
    Writer out;
    out(value);
    return out.bytes;
}

TEST(Wire, AStepComesBackAsItWent) {
    EXPECT_EQ(Reader{bytes_of(full_step())}.read<Step>(), full_step());
}

TEST(Wire, ADescriptorComesBackAsItWent) {
    const Option option{"k", "about k", OptionKind::choice, 1, 2, {"a", "b"}, 1};
    const About about{"id",
                      "Title",
                      "Summary",
                      "Rules",
                      "2.0",
                      3,
                      4,
                      {option},
                      ScoreOrder::low_wins,
                      ScoreLayout::best,
                      {"hp"},
                      Undo::free,
                      true,
                      {"xyzzy"}};
    EXPECT_EQ(Reader{bytes_of(about)}.read<About>(), about);
}

TEST(Wire, AValueThatIsCutAnywhereIsRefused) {
    for (std::string bytes = bytes_of(full_step()); !bytes.empty();) {
        bytes.pop_back();
        EXPECT_THROW(Reader{bytes}.read<Step>(), DecodeError) << bytes.size();
    }
}

TEST(Wire, ASizeThatTheBytesDoNotBearOutIsRefused) {
    EXPECT_THROW(Reader{bytes_of(UINT32_MAX)}.read<std::vector<Action>>(), DecodeError);
    EXPECT_THROW(Reader{bytes_of(INT32_MAX) + bytes_of(INT32_MAX)}.read<Board>(), DecodeError);
    EXPECT_THROW(Reader{bytes_of(-1) + bytes_of(-1) + "padding."}.read<Board>(), DecodeError);
}

TEST(Wire, AMessageIsAwaitedUntilItIsWholeButRubbishIsNot) {
    const std::string message = protocol::encode(full_step());
    for (std::size_t size = 0; size < message.size(); ++size) {
        EXPECT_EQ(protocol::first_body(message.substr(0, size), 1000), std::nullopt);
    }
    EXPECT_EQ(protocol::first_body(message + "more", 1000), message.substr(protocol::Header::size));
    EXPECT_THROW(protocol::first_body("x", 1000), DecodeError);
    EXPECT_THROW(protocol::first_body(message, 10), DecodeError);
}

}  // namespace
}  // namespace host::runner
