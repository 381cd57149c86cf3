// A game that adds up. It is linked once for each step, as an author's successive builds.
#include <gamehost/gamehost.hpp>

#include <chrono>
#include <utility>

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
        // After "sign" it asks for a name, and each letter of that scores a point.
        if (std::exchange(is_signing_, event.command == "sign") || is_signing_) {
            total_ += is_signing_ ? 0 : static_cast<int>(event.command.size());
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
        if (is_signing_) {
            frame.ask({.text = "Name? ", .asks = gamehost::Ask::name});
        }
    }

    [[nodiscard]] gamehost::Score score() const override {
        return {total_, is_over_ ? gamehost::Outcome::won : gamehost::Outcome::playing};
    }

private:
    int total_ = 0;
    bool is_over_ = false;
    bool is_signing_ = false;
};

}  // namespace

GAMEHOST_GAME(Tally)
