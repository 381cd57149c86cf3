// The commands, frames and score of Blocks.
#include "well.hpp"

#include <gamehost/gamehost.hpp>

#include <span>

namespace blocks {
namespace {

using namespace gamehost::v1_1;

constexpr const char* usage =
    "Type left, right, down, rotate, rotate-back, drop, hold or quit. An empty line goes on.";

struct Control {
    const char* command;
    const char* keys;
    void (*apply)(Well&);
};

constexpr std::array<Control, 7> controls{{
    {"left", "left a h",
     [](Well& well) {
         well.shift({-1, 0});
     }},
    {"right", "right d l",
     [](Well& well) {
         well.shift({1, 0});
     }},
    {"down", "down s j",
     [](Well& well) {
         well.shift({0, 1});
     }},
    {"rotate", "up x w k", [](Well& well) { well.turn(1); }},
    {"rotate-back", "z", [](Well& well) { well.turn(-1); }},
    {"drop", "space", [](Well& well) { well.drop(); }},
    {"hold", "c", [](Well& well) { well.hold(); }},
}};

// These two are in the order of `kinds`.
constexpr std::u32string_view letters = U"IJLOSTZ";
constexpr std::array colors{Color::cyan,  Color::blue,   Color::orange, Color::yellow,
                            Color::green, Color::purple, Color::red};

void draw_square(Board& board, Place place, Kind kind, Role role) {
    const auto index = static_cast<std::size_t>(kind);
    if (board.contains(place.x, place.y)) {
        board.set(place.x, place.y, {letters[index], role},
                  {.fill = colors.at(index), .shape = Shape::block});
    }
}

Board well_board(const Well& well) {
    Board board{well_width, well_height, {U'.', Role::floor}};
    const Color ink = colors.at(static_cast<std::size_t>(well.piece().kind));
    for (const Place place : well.ghost().squares()) {
        if (board.contains(place.x, place.y) && !well.is_full()) {
            board.set(place.x, place.y, {U':'}, {.ink = ink, .shape = Shape::outline});
        }
    }
    for (int y = 0; y < well_height; ++y) {
        for (int x = 0; x < well_width; ++x) {
            if (const auto kind = well.stack().at({x, y})) {
                draw_square(board, {x, y}, *kind, Role::wall);
            }
        }
    }
    for (const Place place : well.piece().squares()) {
        draw_square(board, place, well.piece().kind, Role::player);
    }
    return board;
}

/// A board with room for `count` pieces, one below another.
Board side_board(const char* title, std::size_t count, std::span<const Kind> shown) {
    Board board{4, static_cast<int>(3 * count - 1)};
    board.title = title;
    for (int top = 0; const Kind kind : shown) {
        for (const Place place : Piece::centred(kind, board.width()).moved({0, top}).squares()) {
            draw_square(board, place, kind, Role::none);
        }
        top += 3;
    }
    return board;
}

class Blocks : public Game {
public:
    static About about() {
        return {.id = "blocks",
                .title = "Blocks",
                .summary = "Fit falling shapes into full rows, in real time.",
                .rules =
                    "Move and turn each piece as it falls. Its outline shows where it will "
                    "land. A full row vanishes, and the game ends when the well is full.\n"
                    "One to four rows at once score 100, 300, 500 and 800 times the level. "
                    "Every ten rows raise the level and the speed.\n"
                    "Hold puts a piece aside for later, once until the next one locks.",
                .tick_period_ms = 1000 / ticks_per_second};
    }

    explicit Blocks(const Setup& setup) : well_{setup.seed} {}

    Next input(const Event& event) override {
        const std::string command = lowercase(trim(event.command));
        const auto* const control = std::ranges::find(controls, command, &Control::command);
        latest_ = Latest::command;
        if (event.leave || command == "quit" || command == "q") {
            has_quit_ = true;
        } else if (control != controls.end()) {
            control->apply(well_);
        } else if (!command.empty()) {
            latest_ = Latest::refusal;
        }
        return next();
    }

    Next tick() override {
        latest_ = Latest::tick;
        well_.tick();
        return next();
    }

    void render(Frame& frame) const override {
        // In plain a tick follows each line, and one picture a line is enough.
        const bool is_shown =
            latest_ == Latest::start || latest_ == Latest::tick || well_.is_full();
        const Audience audience = is_shown ? Audience::all : Audience::visual;
        const std::vector<Kind> held =
            well_.held() ? std::vector{*well_.held()} : std::vector<Kind>{};
        frame.board(side_board("Hold", 1, held), audience);
        frame.board(well_board(well_), audience);
        frame.board(side_board("Next", pieces_shown, std::span{well_.coming()}.first(pieces_shown)),
                    audience);
        frame.status({{"Score", well_.points()}, {"Level", well_.level()}, {"Rows", well_.rows()}},
                     audience);
        if (well_.is_full()) {
            frame.text("The well is full.");
        } else if (!has_quit_) {
            frame.hint(latest_ == Latest::start ? usage : "", Audience::plain);
            frame.error(latest_ == Latest::refusal ? usage : "");
            for (const Control& control : controls) {
                frame.action({.command = control.command, .keys = control.keys});
            }
            frame.action({.command = "quit", .keys = "q", .quits = true});
        }
    }

    [[nodiscard]] Score score() const override {
        const Outcome unless_lost = has_quit_ ? Outcome::quit : Outcome::playing;
        return {.value = well_.points(),
                .outcome = well_.is_full() ? Outcome::lost : unless_lost,
                .details = {{"rows", well_.rows()}, {"level", well_.level()}}};
    }

private:
    enum class Latest { start, command, refusal, tick };

    [[nodiscard]] Next next() const {
        return has_quit_ || well_.is_full() ? Next::over() : Next::wait();
    }

    Well well_;
    Latest latest_ = Latest::start;
    bool has_quit_ = false;
};

}  // namespace
}  // namespace blocks

GAMEHOST_GAME(blocks::Blocks)
