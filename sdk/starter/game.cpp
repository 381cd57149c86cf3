#include <gamehost/gamehost.hpp>
using namespace gamehost;

constexpr Cell air{'.', Role::floor};
constexpr Cell gold{'$', Role::treasure};
constexpr Cell rock{'*', Role::hazard};

struct Mine : Game {
    Random random;  // All chance comes from the seed, so that saves and replays work.
    Board shaft{9, 10, air};
    int column = 4;
    Score result;

    static About about() {
        return {.id = "gold-rush", .title = "Gold Rush", .summary = "Catch gold. Dodge rocks."};
    }
    explicit Mine(const Setup& setup) : random{setup.seed} { fill_top_rows(7); }
    void fill_top_rows(int rows) {  // The more gold you have, the more rocks fall.
        std::generate_n(shaft.begin(), rows * shaft.width(), [&] {
            const Cell harmless = random.chance(1, 5) ? gold : air;
            return random.between(0, 99) < 12 + result.value ? rock : harmless;
        });
    }
    Next input(const Event& event) override {
        column -= event.command == "left" && column > 0 ? 1 : 0;
        column += event.command == "right" && column < shaft.width() - 1 ? 1 : 0;
        result.outcome = event.leave ? Outcome::quit : Outcome::playing;
        return event.leave ? Next::over() : tick();
    }
    Next tick() override {  // Everything falls a row.
        std::shift_right(shaft.begin(), shaft.end(), shaft.width());
        fill_top_rows(1);
        const Cell caught = shaft.at(column, shaft.height() - 1);
        result.value += caught == gold ? 1 : 0;
        result.outcome = caught == rock ? Outcome::lost : Outcome::playing;
        return caught == rock ? Next::over() : Next::wait();
    }
    void render(Frame& frame) const override {
        Board view = shaft;
        view.at(column, view.height() - 1) = {'@', Role::player};
        frame.status({{"Gold", result.value}});
        frame.board(view);
        frame.text(result.outcome == Outcome::lost ? "A rock lands on your head." : "");
        frame.hint(result.outcome == Outcome::playing ? "left, right, wait?" : "", Audience::plain);
        frame.actions = {{"left", "", "left"}, {"right", "", "right"}, {"wait", "", "up space"}};
    }
    Score score() const override { return result; }
};

GAMEHOST_GAME(Mine)
