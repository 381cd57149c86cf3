// The commands, frames and score of 2048.
#include "grid.hpp"

#include <gamehost/gamehost.hpp>

#include <bit>

namespace tiles {
namespace {

using namespace gamehost::v1_1;

constexpr const char* usage = "Type left, right, up, down or quit.";

struct Slide {
    Direction direction;
    const char* command;
    const char* keys;
};

constexpr std::array<Slide, 4> slides{{{Direction::left, "left", "left a h"},
                                       {Direction::right, "right", "right d l"},
                                       {Direction::up, "up", "up w k"},
                                       {Direction::down, "down", "down s j"}}};

/// One for each tile, from 2 to 131072, which is the largest that sixteen squares can make.
constexpr std::array fills{Color::white,  Color::sand, Color::orange, Color::brown,   Color::pink,
                           Color::red,    Color::lime, Color::green,  Color::teal,    Color::cyan,
                           Color::yellow, Color::blue, Color::purple, Color::magenta, Color::navy,
                           Color::gray,   Color::black};

Board board_of(const Grid& grid) {
    constexpr int width = side;
    Board board{width, width};
    for (int place = 0; const int tile : grid.squares) {
        Cell cell{U'.', Role::floor};
        Look look{.shape = Shape::tile};
        if (tile != 0) {
            const auto power =
                static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(tile)));
            cell = {std::u32string_view{U"0123456789abcdefgh"}.at(power), Role::none};
            look.label = std::to_string(tile);
            look.fill = fills.at(power - 1);
        }
        board.set(place % width, place / width, cell, look);
        ++place;
    }
    return board;
}

class Tiles : public Game {
public:
    static About about() {
        return {.id = "2048",
                .title = "2048",
                .summary = "Slide and merge numbered tiles until one reads 2048.",
                .rules =
                    "A move slides every tile as far as it goes. Two equal tiles that meet "
                    "merge into their sum, which is added to your score.\n"
                    "After each move a new tile appears: a 2, or now and then a 4. "
                    "Play goes on until no move is left. You have won if you made a 2048."};
    }

    explicit Tiles(const Setup& setup) : random_{setup.seed} {
        grid_.add_tile(random_);
        grid_.add_tile(random_);
    }

    Next input(const Event& event) override {
        const std::string command = lowercase(trim(event.command));
        const auto* const slide = std::ranges::find(slides, command, &Slide::command);
        refusal_ = "";
        news_ = "";
        if (event.leave || command == "quit" || command == "q") {
            outcome_ = Outcome::quit;
        } else if (slide == slides.end()) {
            refusal_ = usage;
        } else {
            move(slide->direction);
        }
        return outcome_ == Outcome::playing ? Next::wait() : Next::over();
    }

    void render(Frame& frame) const override {
        frame.board(board_of(grid_));
        frame.status({{"Score", grid_.points}, {"Moves", moves_}});
        frame.text(news_);
        frame.error(refusal_);
        if (outcome_ != Outcome::playing) {
            return;
        }
        if (moves_ == 0 && *refusal_ == '\0') {
            frame.hint(usage, Audience::plain);
        }
        for (const Slide& slide : slides) {
            frame.action({.command = slide.command, .keys = slide.keys, .refusable = true});
        }
        frame.action({.command = "quit", .keys = "q", .quits = true});
    }

    [[nodiscard]] Score score() const override {
        return {.value = grid_.points,
                .outcome = outcome_,
                .details = {{"largest_tile", grid_.largest()}, {"moves", moves_}}};
    }

private:
    void move(Direction direction) {
        const Grid before = grid_;
        grid_ = grid_.slid(direction);
        if (grid_ == before) {
            refusal_ = "Nothing can slide that way.";
            return;
        }
        ++moves_;
        grid_.add_tile(random_);
        const bool has_won = grid_.largest() >= winning_tile;
        if (grid_.is_stuck()) {
            outcome_ = has_won ? Outcome::won : Outcome::lost;
            news_ = "No move is left.";
        } else if (has_won && before.largest() < winning_tile) {
            news_ = "You made 2048! Play on for a higher score.";
        }
    }

    Random random_;
    Grid grid_;
    int moves_ = 0;
    Outcome outcome_ = Outcome::playing;
    const char* news_ = "Merge equal tiles to make 2048.";
    const char* refusal_ = "";
};

}  // namespace
}  // namespace tiles

GAMEHOST_GAME(tiles::Tiles, gamehost::v1_1::Verb::copy)
