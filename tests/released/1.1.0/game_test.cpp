// The test that the author of game.cpp may have written for the SDK of 1.1.0.
#include <gamehost/harness.hpp>

using namespace gamehost::v1_1;

static void expect(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error{what};
    }
}

int main() {
    const Setup setup{7, {{"row", 2}}, {{"rows", "03"}}};
    expect(Harness::levels(setup) ==
               std::vector<Level>{{"Row of 0", "0", "it is empty"}, {"Row of 3", "3", ""}},
           "levels");
    try {
        Harness refused{{7, {}, {{"rows", "x"}}}};
        expect(false, "a bad setup");
    } catch (const BadSetup& bad) {
        expect(std::string{bad.what()} == "The rows must be digits.", "its message");
    }

    Harness game{setup};
    expect(game.about().has(Verb::turn) && game.about().level_option()->key == "row", "about");
    expect(game.look(0, 0) == Look{"#1", Color::white, Color::navy, Shape::disc, true}, "look");
    expect(game.board(0).looks().size() == 3, "looks");
    expect(click_command(game.board(), game.board().second_click, 2, 0) == "lift A1", "command");

    const std::string first_key = game.key();
    game.second_click(0, 0);
    expect(game.output(TextKind::error) == "You cannot do that.\n", "second click");
    expect(game.key() == first_key, "the same key");

    game.click(0, 0);
    expect(game.key() != first_key, "another key");
    expect(game.turn() == Seat::second, "turn");
    expect(game.commands() == std::vector<std::string>{"take 1", "take 2"}, "commands");
    expect(game.hint() == Hint{"take 2", "Count in threes."}, "hint");

    game.send("share");
    expect(game.score() == Score{1, Outcome::draw, true, false, "3", {}, "The stones are shared"},
           "score");
}
