// Plays the game with no host. gamehost::Harness works with any test framework too.
#include <gamehost/harness.hpp>

#include <iostream>

int main() try {
    int failures = 0;
    const auto expect = [&](bool holds, const char* what) {
        std::cout << (holds ? "ok      " : "FAILED  ") << what << '\n';
        failures += holds ? 0 : 1;
    };

    gamehost::Harness game{{.seed = 1}};
    game.send("left");
    expect(game.frame().find<gamehost::Board>()->at(3, 9).role == gamehost::Role::player,
           "left moves the player one column");

    gamehost::Harness twin{{.seed = 1}};
    twin.send("left");
    expect(twin.transcript() == game.transcript(), "a seed and commands give one transcript");

    for (int turn = 0; turn < 1000 && !game.is_over(); ++turn) {
        game.send("wait");
    }
    expect(game.score().outcome == gamehost::Outcome::lost, "standing still ends under a rock");

    twin.leave();
    expect(twin.score().outcome == gamehost::Outcome::quit, "leaving ends the game");

    return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cout << "FAILED  " << error.what() << '\n';
    return 1;
}
