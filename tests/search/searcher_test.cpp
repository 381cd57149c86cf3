// Hints and the computer's moves, with real runners.
#include "runner/searcher.hpp"

#include "runner/pending.hpp"
#include "search/games.hpp"
#include "search/match.hpp"

#include <gmock/gmock.h>

namespace host::runner {
namespace {

using test::run_after;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Kind = HintAnswer::Kind;

class SearcherTest : public testing::Test {
protected:
    Runner heap(std::string_view traits) const {
        return {launch, test::drop_in_heap(scratch, traits)};
    }
    Runner bundled(const std::string& id) const { return {launch, test::bundled_library(id)}; }

    /// It has all the time that a busy machine may need.
    static HintAnswer hint(const Runner& runner, const RunSoFar& run) {
        return Searcher{runner}.hint(run, {}, std::chrono::minutes{1});
    }

    static host::Setup stones(int count) { return {.options = {{"stones", count}}}; }

    /// The box has to go two squares to the right.
    const host::Setup corridor{.files = {{"pack", "########\n#      #\n#@ $ . #\n########\n"}}};
    test::Scratch scratch;
    const Launch launch{test::built().runner()};
};

TEST_F(SearcherTest, AHintIsTheFirstMoveOfAShortestWinWithTheCellsThatItChanges) {
    const HintAnswer answer = hint(bundled("sokoban"), run_after("r", corridor));
    EXPECT_EQ(answer.kind, Kind::move);
    EXPECT_EQ(answer.hint, Hint{"r"});
    EXPECT_THAT(answer.cells, ElementsAre(HintedCell{0, 3, 2}, HintedCell{0, 4, 2}));
}

TEST_F(SearcherTest, AHintSaysHowFarToUndoWhereTheGameCannotBeWon) {
    // The seventh step pushes the box into the corner.
    const HintAnswer answer = hint(bundled("sokoban"), run_after("urrrdllur", corridor));
    EXPECT_EQ(answer.kind, Kind::cannot_be_won);
    EXPECT_EQ(answer.undo, 3);
}

TEST_F(SearcherTest, AHintHasNothingToUndoWhereTheGameNeverCouldBeWon) {
    const HintAnswer answer = hint(heap("unwinnable"), run_after("23"));
    EXPECT_EQ(answer.kind, Kind::cannot_be_won);
    EXPECT_EQ(answer.undo, 0);
}

TEST_F(SearcherTest, AGamesOwnHintComesBeforeASearchAndIsMadeSafe) {
    EXPECT_EQ(hint(heap("hint"), {stones(3)}).hint, (Hint{"2", "Go slowly.\uFFFD"}));
    EXPECT_EQ(hint(heap("hint-is-empty"), {stones(3)}).hint, Hint{"3"});
}

TEST_F(SearcherTest, AGamesOwnHintMarksTheCellWhoseClickSendsIt) {
    const HintAnswer answer = hint(bundled("mines"), {{.seed = 1}, {Move::command("open 5 5")}});
    ASSERT_EQ(answer.cells.size(), 1);
    EXPECT_THAT(answer.hint.command, testing::EndsWith(fmt::format(" {} {}", answer.cells[0].x + 1,
                                                                   answer.cells[0].y + 1)));
}

TEST_F(SearcherTest, AGameThatHidesSomethingIsNeverSearchedForAHint) {
    EXPECT_EQ(hint(heap("secretive hint-is-empty"), {}).kind, Kind::nothing_found);
    EXPECT_FALSE(offers_hints(bundled("gridworld").about()));
    EXPECT_FALSE(offers_hints(bundled("2048").about()));
}

TEST_F(SearcherTest, AHintFindsNothingAtItsLimitOfMemory) {
    EXPECT_EQ(hint(heap("heavy key-has-history"), {}).kind, Kind::nothing_found);
}

TEST_F(SearcherTest, AHintFromAGameThatHangsIsTooLate) {
    EXPECT_EQ(Searcher{heap("key-hangs")}.hint({}, {}, std::chrono::milliseconds{100}).kind,
              Kind::too_late);
}

TEST_F(SearcherTest, AFaultInAHintIsNamedAndSparesTheRun) {
    Runner runner = heap("hint-aborts");
    runner.start({});
    EXPECT_THAT([&] { hint(runner, {}); },
                ThrowsMessage<Fault>(HasSubstr("heap failed in hint: it aborted")));
    EXPECT_EQ(runner.advance(std::array{Move::command("2")}).score.value, 1);
}

TEST_F(SearcherTest, ASearchThatIsStoppedThrowsCancelled) {
    const Searcher searcher{bundled("four")};
    std::stop_source stop;
    Pending<Solution> search{[&](const std::stop_token& /*own*/) {
        return searcher.solve(
            {}, UINT32_MAX, [&](const Solution& /*so_far*/) { stop.request_stop(); },
            stop.get_token());
    }};
    EXPECT_THROW(search.take(), Cancelled);
}

TEST_F(SearcherTest, WithTwoSeatsAHintMarksWhereTheDiscLands) {
    const HintAnswer answer = hint(bundled("four"), run_after("121212"));
    EXPECT_EQ(answer.hint.command, "1");
    EXPECT_THAT(answer.cells, ElementsAre(HintedCell{0, 0, 2}));
}

TEST_F(SearcherTest, TheComputerTakesAWinAndBlocksALossFromEitherSeat) {
    const Searcher searcher{bundled("four")};
    for (const std::int64_t first : {0, 1}) {
        const host::Setup setup{.options = {{"first", first}}};
        EXPECT_EQ(searcher.choose_move(run_after("717171", setup), Strength::easy), "7");
        EXPECT_EQ(searcher.choose_move(run_after("71717", setup), Strength::medium), "7");
    }
}

// Whoever leaves a multiple of 5, or one more, wins.
TEST_F(SearcherTest, TheComputerPlaysAGameThatListsNoCommandsAndNeverChoosesARefusedOne) {
    const Searcher searcher{heap("duel no-list no-key")};
    EXPECT_EQ(searcher.choose_move({stones(12)}, Strength::hard), "2");
    EXPECT_EQ(searcher.choose_move({stones(14)}, Strength::hard), "3");
    EXPECT_EQ(searcher.choose_move({stones(2)}, Strength::easy), "2");
}

TEST_F(SearcherTest, AGameThatGivesTheComputerACommandThatItRefusesIsAtFault) {
    for (const auto& [traits, cause] :
         {std::pair{"duel lists-only-nine", "it listed \"9\" as open, and then refused it"},
          std::pair{"duel lists-escape", "has a control character"}}) {
        const Searcher searcher{heap(traits)};
        EXPECT_THAT([&] { return searcher.choose_move({}, Strength::easy); },
                    ThrowsMessage<Fault>(HasSubstr(cause)));
    }
}

// Recordings rely on this. If it has to change, raise search_version.
TEST_F(SearcherTest, ASeedGivesTheSameGameOnEveryMachine) {
    const Searcher searcher{bundled("four")};
    std::string played;
    while (played.size() < 12) {
        played += searcher.choose_move(run_after(played, {.seed = 7}),
                                       played.size() % 2 == 0 ? Strength::easy : Strength::medium);
    }
    EXPECT_EQ(fmt::format("version {}: {}", search_version, played), "version 1: 547415454433");
}

// scripts/bench plays 100 games of each pair, and `hard` too.
TEST_F(SearcherTest, EasyBeatsRandomPlayAndMediumBeatsEasy) {
    Runner four = bundled("four");
    EXPECT_GE(test::wins_in_match(four, Strength::easy, std::nullopt, 6), 5);
    EXPECT_GE(test::wins_in_match(four, Strength::medium, Strength::easy, 4), 3);
}

}  // namespace
}  // namespace host::runner
