// The test that the author of game.cpp may have written for the SDK of 1.0.0.
#include <gamehost/harness.hpp>

using namespace gamehost;

static void expect(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error{what};
    }
}

int main() {
    Harness game{{7, {{"length", 5}}}};
    expect(game.about().id == "corridor", "about");
    expect(game.output(TextKind::hint) == "The brass door is to the east.\n", "hint");

    game.send("fly");
    expect(game.output(TextKind::error) == "You cannot do that.\n", "error");

    const std::string printed = game.send("jump");
    expect(game.frames().size() == 2, "a frame for the command and one for its tick");
    expect(printed == to_plain(game.frames()[0]) + to_plain(game.frame()), "printed");
    expect(game.transcript().ends_with(printed), "transcript");
    const auto [glyph, role] = game.frame().find<Board>()->at(2, 0);
    expect(glyph == U'@' && role == Role::player, "board");

    game.play({"step", "step"});
    expect(game.is_over(), "over");
    expect(game.score() == Score{3, Outcome::won, true, false, "length 5", {{"place", 4}}},
           "score");

    Harness other;
    other.leave();
    expect(other.score().outcome == Outcome::quit, "leave");
    static_assert(Harness::max_ticks_in_a_row == 10'000);
}
