// GridWorld's commands, frames and score.
#include "maze.hpp"
#include "wording.hpp"

#include <gamehost/gamehost.hpp>

#include <algorithm>
#include <optional>
#include <string>

namespace gridworld {
namespace {

using gamehost::Audience;
using gamehost::Cell;
using gamehost::Next;
using gamehost::Outcome;
using gamehost::Role;

std::optional<Direction> direction_named(const std::string& command) {
    for (const Direction direction : compass) {
        if (command == gamehost::lowercase({&direction.letter, 1})) {
            return direction;
        }
    }
    return std::nullopt;
}

const char* keys_of(Direction direction) {
    switch (direction.letter) {
        case 'N': return "up n N";
        case 'E': return "right e E";
        case 'S': return "down s S";
        default: return "left w W";
    }
}

Role role_of(Square square) {
    switch (square) {
        case Square::wall: return Role::wall;
        case Square::gold: return Role::treasure;
        case Square::pit: return Role::hazard;
        default: return Role::floor;
    }
}

class GridWorld : public gamehost::Game {
public:
    static gamehost::About about() {
        return {.id = "gridworld",
                .title = "GridWorld",
                .summary = wording::summary,
                .rules = wording::rules,
                .score_order = gamehost::ScoreOrder::low_wins};
    }

    Next input(const gamehost::Event& event) override {
        is_opening_ = false;
        refusal_.clear();
        const std::string command = gamehost::lowercase(gamehost::trim(event.command));
        if (event.leave || command == "q") {
            outcome_ = Outcome::quit;
            return Next::over();
        }
        const auto direction = direction_named(command);
        if (!direction || !walk_.is_open(*direction)) {
            refusal_ = direction ? wording::closed(*direction) : wording::unknown;
            return Next::wait();
        }
        heading_ = direction;
        return Next::tick();
    }

    Next tick() override {
        if (heading_) {
            const Square reached = walk_.move(*heading_);
            heading_.reset();
            if (reached == Square::gold || reached == Square::pit) {
                outcome_ = reached == Square::gold ? Outcome::won : Outcome::lost;
                return Next::over();
            }
        }
        return Next::wait();
    }

    void render(gamehost::Frame& frame) const override {
        frame.status({{"Moves", walk_.moves()}}, Audience::visual);
        frame.board(chart(), Audience::visual);
        if (is_opening_) {
            frame.text(wording::welcome);
            frame.text(wording::commands, Audience::plain);
        }
        // In plain, a refusal is part of the story, so it goes to standard output.
        frame.text(refusal_, Audience::plain);
        frame.error(refusal_, Audience::visual);
        if (outcome_ != Outcome::playing) {
            frame.text(ending() + std::string{wording::farewell});
        } else if (!heading_) {
            offer_moves(frame);
        }
    }

    [[nodiscard]] gamehost::Score score() const override {
        return {.value = walk_.moves(), .outcome = outcome_, .ranked = outcome_ == Outcome::won};
    }

    void key(gamehost::v1_1::Key& key) const { key.add(walk_.place()); }

private:
    [[nodiscard]] std::string ending() const {
        switch (outcome_) {
            case Outcome::won: return wording::chest;
            case Outcome::lost: return wording::fall;
            default: return "";
        }
    }

    void offer_moves(gamehost::Frame& frame) const {
        frame.prompt(wording::prompt(walk_), Audience::plain);
        for (const Direction direction : compass) {
            if (walk_.is_open(direction)) {
                frame.action({{direction.letter}, wording::name_of(direction), keys_of(direction)});
            }
        }
        frame.action({.command = "Q", .label = "quit", .keys = "q Q", .quits = true});
    }

    [[nodiscard]] bool is_known(Place place) const {
        if (outcome_ != Outcome::playing || walk_.has_visited(place)) {
            return true;
        }
        return square_at(place) == Square::wall &&
               std::ranges::any_of(compass, [&](Direction direction) {
                   return walk_.has_visited(place + direction);
               });
    }

    [[nodiscard]] gamehost::Board chart() const {
        gamehost::Board board{side, side, Cell{U'?', Role::fog}};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                if (is_known({x, y})) {
                    const Square square = square_at({x, y});
                    board.at(x, y) = {static_cast<char32_t>(square), role_of(square)};
                    if (square == Square::pit) {
                        board.look(x, y).shape = gamehost::v1_1::Shape::pit;
                    }
                }
            }
        }
        // The pit or the chest that ended the game is what the player wants to see.
        if (outcome_ != Outcome::won && outcome_ != Outcome::lost) {
            board.at(walk_.place().x, walk_.place().y) = {U'@', Role::player};
        }
        return board;
    }

    Walk walk_;
    /// The move that the next tick makes.
    std::optional<Direction> heading_;
    Outcome outcome_ = Outcome::playing;
    bool is_opening_ = true;
    std::string refusal_;
};

}  // namespace
}  // namespace gridworld

using gamehost::v1_1::Verb;
GAMEHOST_GAME(gridworld::GridWorld, Verb::copy, Verb::key)
