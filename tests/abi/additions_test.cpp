// A game that was built against the header of release 1.1, in v1.1/, still means what it meant.
#include <gmock/gmock.h>
#include <gamehost/harness.hpp>

extern "C" const gh_game* stones_game();

namespace additions {
namespace {

using namespace gamehost::v1_1;
using testing::ElementsAre;

TEST(Additions, ThoseToADescriptorAreRead) {
    const About about = Harness{stones_game(), {}}.about();
    EXPECT_EQ(about.options.at(0).kind, OptionKind::file);
    EXPECT_EQ(about.options.at(1).kind, OptionKind::level);
    EXPECT_TRUE(about.transcript);
    EXPECT_TRUE(about.hides_nothing);
    EXPECT_EQ(about.undo, Undo::free);
    EXPECT_THAT(about.samples, ElementsAre("pass", "take 3", "weigh", "sing"));
    EXPECT_THAT(about.verbs, ElementsAre(Verb::levels, Verb::copy, Verb::key, Verb::commands,
                                         Verb::turn, Verb::hint));
}

TEST(Additions, ThoseToAFrameAreRead) {
    Board board{2, 1};
    board.set(0, 0, {U'1'}, {"one", Color::teal, Color::sand, Shape::ring});
    board.set(1, 0, {U'2'}, {"two", Color::black, Color::pink, Shape::ship_left, true});
    board.title = "Take";
    board.grid = true;
    board.click = {"take {x}", "take", "enter"};
    board.second_click = {"weigh {x} {y}", "weigh", "w", true};
    Frame expected;
    expected.board(board);
    expected.action(
        {.command = "pass", .label = "skip", .keys = "p", .hidden = true, .refusable = true});

    EXPECT_EQ(Harness(stones_game(), {}).frame(), expected);
}

TEST(Additions, ThoseToAScoreAreRead) {
    Harness game{stones_game(), {}};
    game.leave();
    EXPECT_EQ(game.score(),
              (Score{.value = 4, .outcome = Outcome::draw, .headline = "No more stones"}));
}

TEST(Additions, AFileGivesLevelsOrIsRefused) {
    EXPECT_THAT(Harness::levels(stones_game(), {.files = {{"heaps", "70"}}}),
                ElementsAre(Level{"A heap", "7"}, Level{"A heap", "0", "it is empty"}));
    EXPECT_THAT(
        [] {
            Harness::levels(stones_game(), {.files = {{"heaps", ""}}});
        },
        testing::ThrowsMessage<BadSetup>("The file has no heaps."));
}

TEST(Additions, TheVerbsOfSearchAreCalled) {
    Harness game{stones_game(), {.options = {{"heap", 2}}, .files = {{"heaps", "79"}}}};
    game.click(1, 0);
    EXPECT_EQ(game.key(), "7b");
    EXPECT_EQ(game.turn(), Seat::second);
    EXPECT_THAT(game.commands(), ElementsAre("take 2", "take 1"));
    EXPECT_EQ(game.hint(), (Hint{"take 1", "Go slowly."}));
}

TEST(Additions, ACopyHasAFutureOfItsOwn) {
    const bridge::Instance game{bridge::import_descriptor(stones_game()), {}};
    bridge::Instance copy{game};
    copy.input({.command = "take 1"});
    EXPECT_EQ(copy.score().value, 3);
    copy.assign(game);
    EXPECT_EQ(copy.score().value, 4);
}

}  // namespace
}  // namespace additions
