// A game that adds up. It is linked once for each step, as an author's successive builds.
#include <gamehost/gamehost.hpp>

#include <chrono>

extern const int tally_step;

namespace {

class Tally : public gamehost::Game {
public:
    static gamehost::About about() {
        return {.id = "tally", .title = "Tally", .summary = "Count to 100."};
    }

    gamehost::Next input(const gamehost::Event& event) override {
        if (event.command == "think") {
            const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds{50};
            while (std::chrono::steady_clock::now() < until) {
            }
            return gamehost::Next::wait();
        }
        total_ += event.leave ? 0 : tally_step;
        if (total_ == 52) {
            throw std::runtime_error{"unlucky"};
        }
        is_over_ = event.leave || total_ >= 100;
        return is_over_ ? gamehost::Next::over() : gamehost::Next::wait();
    }

    void render(gamehost::Frame& frame) const override {
        frame.text("total " + std::to_string(total_));
    }

    [[nodiscard]] gamehost::Score score() const override {
        return {total_, is_over_ ? gamehost::Outcome::won : gamehost::Outcome::playing};
    }

private:
    int total_ = 0;
    bool is_over_ = false;
};

}  // namespace

GAMEHOST_GAME(Tally)
