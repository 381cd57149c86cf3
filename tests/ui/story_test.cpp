// A text game's transcript, and the words on the end screen.
#include "picture.hpp"

#include <gmock/gmock.h>

namespace host::ui::visual {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Story : public testing::Test {
protected:
    Story() { step(session::Cause::start, {}, "You are on a beach."); }

    void answer(std::string command, const std::string& reply) {
        step(session::Cause::command, std::move(command), reply);
    }

    void undo(const std::string& earlier_reply) { step(session::Cause::rewind, {}, earlier_reply); }

    std::string screen() {
        Canvas canvas{{80, 24}, {}};
        screen_.draw_play(canvas, run);
        return text_of(canvas);
    }

    bool press(Key key) { return screen_.transcript().press(key, run.log, run.editor.is_empty()); }

    static std::string numbered_lines(int count) {
        std::string text;
        for (int line = 1; line <= count; ++line) {
            text += "Line " + std::to_string(line) + ".\n";
        }
        return text;
    }

    ShownRun run;

private:
    void step(session::Cause cause, std::optional<std::string> command, const std::string& text) {
        const About game{.title = "Story", .transcript = true};
        runner::Step step;
        step.frame.text(text);
        step.frame.prompt("> ");
        run.update({.game = game, .step = step, .cause = cause, .command = std::move(command)});
    }

    GameScreen screen_;
};

TEST_F(Story, EachCommandStandsBetweenTheRepliesAndThePromptFollows) {
    answer("north", "Stairs.");
    EXPECT_THAT(screen(), HasSubstr(" You are on a beach.\n\n › north\n Stairs.\n\n ›\n"));
}

TEST_F(Story, AnUndoKeepsWhatWasToldAndSaysWhereTheStoryStands) {
    answer("north", "Stairs.");
    answer("up", "The top.");
    undo("Stairs.");
    EXPECT_THAT(screen(), HasSubstr(" You are on a beach.\n\n › north\n Stairs.\n\n › up\n"
                                    " The top.\n\n The story goes on from here:\n Stairs.\n"));
}

TEST_F(Story, PagingShowsEveryLineOfALongReplyOnceAndInOrder) {
    for (const int count : {17, 18, 19, 20, 37, 100}) {
        answer("read", numbered_lines(count));
        int next = 1;
        do {
            const std::string page = screen();
            EXPECT_THAT(page, HasSubstr("Line " + std::to_string(next) + "."));
            while (page.find("Line " + std::to_string(next) + ".") != std::string::npos &&
                   next <= count) {
                ++next;
            }
            EXPECT_EQ(page.find("more line") != std::string::npos, next <= count) << page;
        } while (press(Key::space));
        EXPECT_EQ(next, count + 1);
    }
}

TEST_F(Story, PageUpGoesBackToTheStartAndNoFurther) {
    answer("read", numbered_lines(50));
    for (int page = 0; page < 9; ++page) {
        screen();
        press(Key::page_up);
    }
    EXPECT_THAT(screen(), AllOf(HasSubstr("on a beach"), HasSubstr("Line 10.")));
    answer("look", "Sand.");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Sand."), Not(HasSubstr("more line"))));
}

TEST_F(Story, AKeyThatWasTypedAheadOrIntoACommandTurnsNoPage) {
    screen();
    answer("read", numbered_lines(50));
    EXPECT_FALSE(press(Key::enter));
    screen();
    run.editor.insert("go");
    EXPECT_FALSE(press(Key::space));
}

TEST_F(Story, UpAndDownWalkTheCommandsAndComeBackToWhatWasBeingTyped) {
    for (const char* command : {"north", "look", "look", ""}) {
        answer(command, "Yes.");
    }
    run.editor.insert("ta");
    std::vector<std::string> seen;
    for (const Key key : {Key::up, Key::up, Key::up, Key::down, Key::down, Key::down}) {
        run.history.press(key, run.editor);
        seen.push_back(run.editor.text());
    }
    EXPECT_THAT(seen, testing::ElementsAre("look", "north", "north", "look", "ta", "ta"));
}

TEST(Messages, AnEarlierOneIsShownWholeOrNotAtAll) {
    MessageLog log;
    for (const char* message : {"One two.", "Three.", "Latest."}) {
        log.begin_turn();
        log.add(message);
    }
    EXPECT_EQ(log.earlier(6, 2, Style::plain), Lines{styled("Three.")});
    EXPECT_EQ(log.earlier(6, 3, Style::plain).front(), styled("One"));
}

std::string end_screen(Score score, const std::string& last_words) {
    runner::Step step{.next = Next::over()};
    step.frame.text(last_words);
    step.frame.status({{"Score", score.value}, {"Level", 2}});
    step.score = std::move(score);
    ShownRun run;
    run.update({About{.title = "Demo"}, step});
    run.conclude();
    Canvas canvas{{80, 24}, {}};
    GameScreen{}.draw_ending(canvas, run, {.lines = {"Score 7 for Ann."}});
    return text_of(canvas);
}

TEST(EndScreen, HasTheGamesHeadlineOrElseOneForTheOutcome) {
    EXPECT_THAT(end_screen({.outcome = Outcome::won, .headline = "Red wins"}, ""),
                AllOf(HasSubstr("Red wins"), Not(HasSubstr("You won"))));
    EXPECT_THAT(end_screen({.outcome = Outcome::draw}, ""), HasSubstr("It is a draw"));
    EXPECT_THAT(end_screen({.outcome = Outcome::won}, "You won a cup."),
                AllOf(HasSubstr("You won a cup."), HasSubstr("You won\n")));
}

TEST(EndScreen, SaysTheOutcomeAndTheScoreOnce) {
    const std::string screen = end_screen({.value = 7, .outcome = Outcome::lost},
                                          "Ouch. GAME OVER! Goodbye.\nScore points: 7");
    EXPECT_THAT(screen, AllOf(HasSubstr("Ouch. Goodbye."), HasSubstr("Game over")));
    EXPECT_THAT(screen, HasSubstr("Level"));
    EXPECT_EQ(screen.find("Score"), screen.rfind("Score"));
}

}  // namespace
}  // namespace host::ui::visual
