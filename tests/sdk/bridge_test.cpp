// A C++ game is exported through the C ABI and imported again by the harness.
#include <gamehost/gamehost.hpp>
#include <gamehost/harness.hpp>

#include <gmock/gmock.h>

#include <cstring>

namespace {

using namespace gamehost::v1_1;
using testing::HasSubstr;
using testing::ThrowsMessage;

Frame frame_with_everything() {
    Board board{2, 1, {U'♥', Role::treasure}};
    board.column_labels = "ab";
    board.row_labels = {"1"};
    board.look(1, 0) = {"16", Color::black, Color::red, Shape::ship_left, true};
    board.title = "Hearts";
    board.grid = true;
    board.click = {"take {x} {y}", "take", "enter"};
    board.second_click = {.command = "{column}{row}!", .hidden = true};
    Frame frame;
    frame.text("story", Audience::plain);
    frame.hint("hint");
    frame.board(board, Audience::visual);
    frame.status({{"Health", 3, 5}, {"Mood", 0, 0, "good"}});
    frame.ask({"How many? ", Ask::number, -1, 9, 4});
    frame.action({.command = "q", .label = "quit", .keys = "q", .hidden = true, .quits = true});
    frame.action({.command = "n", .refusable = true});
    return frame;
}

class Sampler : public Game {
public:
    static About about() {
        return {.id = "sampler",
                .title = "Sampler",
                .summary = "A little of everything.",
                .options = {{.key = "start", .minimum = 0, .maximum = 9, .default_value = 2},
                            {.key = "mood",
                             .kind = OptionKind::choice,
                             .maximum = 1,
                             .choices = {"good", "bad"}}},
                .score_order = ScoreOrder::low_wins,
                .score_layout = ScoreLayout::best,
                .best_details = {"mood"},
                .undo = Undo::free,
                .transcript = true,
                .samples = {"go", "for ever"}};
    }

    explicit Sampler(const gamehost::Setup& setup)
        : count_{setup.option("start")}, mood_{setup.find("mood").value_or(-1)} {}

    Next input(const Event& event) override {
        if (event.command == "throw") {
            throw std::runtime_error{"out of cheese"};
        }
        last_command_ = event.command;
        is_endless_ = event.command == "for ever";
        is_deaf_ = is_deaf_ || event.command == "never end";
        return event.leave && !is_deaf_ ? Next::over() : Next::tick(5);
    }

    Next tick() override {
        ++count_;
        return is_endless_ ? Next::tick() : Next::wait();
    }

    void render(Frame& frame) const override { frame = frame_with_everything(); }

    Score score() const override {
        return {.value = count_,
                .cheated = true,
                .variant = "v",
                .details = {{"mood", mood_}},
                .headline = last_command_};
    }

private:
    std::int64_t count_;
    std::int64_t mood_;
    std::string last_command_;
    bool is_endless_ = false;
    bool is_deaf_ = false;
};

}  // namespace

GAMEHOST_GAME(Sampler)

namespace {

TEST(Bridge, ADescriptorAFrameAndAScoreCrossUnchanged) {
    const Harness game;
    EXPECT_EQ(game.about(), Sampler::about());
    EXPECT_EQ(game.frame(), frame_with_everything());
    EXPECT_EQ(game.score(),
              (Score{.value = 2, .cheated = true, .variant = "v", .details = {{"mood", -1}}}));
}

TEST(Bridge, OptionsReachTheGame) {
    const Harness game{{.options = {{"start", 7}, {"mood", 1}}}};
    EXPECT_EQ(game.score().value, 7);
    EXPECT_EQ(game.score().details.at(0).value, 1);
}

TEST(Bridge, AnExceptionIsReportedWithItsMessage) {
    Harness game;
    EXPECT_THAT([&] { game.send("throw"); }, ThrowsMessage<bridge::Failure>("out of cheese"));
}

TEST(Bridge, AnExceptionFromAboutDoesNotCrossButEndsTheProcessWithItsMessage) {
    struct Nameless : Sampler {
        using Sampler::Sampler;
        static About about() { throw std::runtime_error{"no title yet"}; }
    };
    EXPECT_DEATH(bridge::descriptor_of<Nameless>(), "no title yet");
}

TEST(Bridge, ADescriptorMayEndAfterItsFunctions) {
    gh_game shorter = *gamehost_game();
    shorter.size = offsetof(gh_game, summary);
    EXPECT_EQ(bridge::import_descriptor(&shorter).about.summary, "");
    shorter.size = offsetof(gh_game, score);
    EXPECT_THAT([&] { bridge::import_descriptor(&shorter); },
                ThrowsMessage<bridge::Breach>(HasSubstr("no score function")));
}

TEST(Bridge, ABoardThatEndsWhereTheFirstHeadersDidHasNoLooks) {
    gh_game game = *gamehost_game();
    game.render = [](const void* /*game*/, const gh_frame* sink) {
        const gh_cell cell{U'x', 0};
        gh_board board{};
        std::memset(&board, 0xff, sizeof board);
        std::memset(&board, 0, offsetof(gh_board, flags));
        board.size = offsetof(gh_board, flags);
        board.width = board.height = 1;
        board.cells = &cell;
        sink->board(sink, GH_FOR_ALL, &board);
    };
    EXPECT_EQ(Harness(&game, {}).board(), (Board{1, 1, {U'x'}}));
}

TEST(Harness, ClicksACellAndReadsItsLook) {
    Harness game;
    EXPECT_EQ(game.look(1, 0).label, "16");
    EXPECT_EQ(game.look(0, 0), Look{});
    game.click(1, 0);
    EXPECT_EQ(game.score().headline, "take 2 1");
    game.second_click(1, 0);
    EXPECT_EQ(game.score().headline, "b1!");
    EXPECT_THROW(game.click(2, 0), std::logic_error);
}

TEST(Harness, RunsTheTicksThatACommandAsksFor) {
    Harness game;
    game.send("go");
    EXPECT_EQ(game.score().value, 3);
    EXPECT_EQ(game.frames().size(), 2U);
}

TEST(Harness, StopsAGameThatTicksForEver) {
    Harness game;
    EXPECT_THROW(game.send("for ever"), bridge::Breach);
}

TEST(Harness, FailsAGameThatWaitsAfterThePlayerLeft) {
    Harness game;
    game.send("never end");
    EXPECT_THROW(game.leave(), bridge::Breach);
}

/// What the harness says of a game that shows `frame`. It is empty if the harness accepts it.
std::string why_harness_refuses(Frame frame) {
    static Frame shown;
    shown = std::move(frame);
    gh_game game = *gamehost_game();
    game.render = [](const void* /*game*/, const gh_frame* sink) { bridge::emit(*sink, shown); };
    try {
        const Harness harness{&game, {}};
        return {};
    } catch (const bridge::Breach& broken) {
        return broken.what();
    }
}

TEST(Harness, RefusesTheFramesThatTheHostRefuses) {
    EXPECT_EQ(why_harness_refuses({.blocks = {{Board{512, 1}}}}), "");
    EXPECT_EQ(why_harness_refuses({.blocks = {{Board{600, 1}}}}),
              "its board is 600 by 1, and the limit is 512 each way");
    EXPECT_EQ(why_harness_refuses({.blocks = {{Prompt{"", Ask::number, 1, 0}}}}),
              "its prompt asks for a number from 1 to 0");
    EXPECT_EQ(why_harness_refuses({.actions = {{"a", std::string(1'001, 'x')}}}),
              "an action's label is longer than the limit of 1000 characters");
}

TEST(Harness, RefusesTheDescriptorsThatTheHostRefuses) {
    gh_game game = *gamehost_game();
    game.id = {"sampler", sizeof "sampler"};
    EXPECT_THAT(
        [&] { Harness(&game, {}); },
        ThrowsMessage<bridge::Breach>(HasSubstr("its id \"sampler\uFFFD\" is not 1 to 32")));
}

TEST(Harness, RefusesWhatTheHostWouldNeverDo) {
    EXPECT_THROW((Harness{{.options = {{"start", 10}}}}), std::out_of_range);
    EXPECT_THROW((Harness{{.options = {{"stop", 1}}}}), std::invalid_argument);
    Harness game;
    game.leave();
    EXPECT_THROW(game.send("go"), std::logic_error);
}

}  // namespace
