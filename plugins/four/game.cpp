// The commands, frames and score of four in a row. It has no player of its own: the host's search
// takes the second seat.
#include "grid.hpp"

#include <gamehost/gamehost.hpp>

#include <string>
#include <string_view>

namespace four {
namespace {

using namespace gamehost::v1_1;

constexpr std::string_view column_names = "1234567";
constexpr const char* usage = "Type the number of a column, from 1 to 7, or quit.";

constexpr std::string_view name_of(int column) {
    return {&column_names[static_cast<std::size_t>(column)], 1};
}

std::string name_of(Disc disc) {
    return disc == Disc::red ? "Red" : "Yellow";
}

char glyph_of(Disc disc) {
    return disc == Disc::red ? 'X' : 'O';
}

class Four : public Game {
public:
    static About about() {
        return {.id = "four",
                .title = "Four in a Row",
                .summary = "Line up four discs before your opponent does.",
                .rules =
                    "Take turns to drop a disc down a column. You are Red. "
                    "Four of one colour in a row, a column or a diagonal win. A full board is "
                    "a draw.\n"
                    "A win against the computer is ranked, and the fewest discs come first.",
                .options = {{.key = "first",
                             .summary = "who drops the first disc",
                             .kind = OptionKind::choice,
                             .choices = {"player", "opponent"},
                             .default_value = 0}},
                .score_order = ScoreOrder::low_wins,
                .hides_nothing = true};
    }

    explicit Four(const Setup& setup)
        : mover_{setup.option("first") == 0 ? Disc::red : Disc::yellow} {}

    Next input(const Event& event) override {
        const std::string_view line =
            event.command.size() == 1 ? event.command : trim(event.command);
        refusal_ = nullptr;
        if (line.size() == 1 && line[0] >= column_names.front() && line[0] <= column_names.back()) {
            drop(line[0] - column_names.front());
        } else if (event.leave || lowercase(line) == "quit" || lowercase(line) == "q") {
            outcome_ = Outcome::quit;
        } else {
            refusal_ = usage;
        }
        return outcome_ == Outcome::playing ? Next::wait() : Next::over();
    }

    void render(Frame& frame) const override {
        frame.board(board());
        if (outcome_ != Outcome::playing) {
            frame.text(outcome_ == Outcome::quit ? "" : headline() + ".", Audience::plain);
            return;
        }
        const std::string mover = name_of(mover_) + " (" + glyph_of(mover_) + ")";
        frame.status({{.name = "To move", .text = name_of(mover_)}}, Audience::visual);
        frame.text(mover + " to move.", Audience::plain);
        if (refusal_ != nullptr) {
            frame.error(refusal_);
        } else if (latest_ == 0) {
            frame.hint(usage, Audience::plain);
        }
        for (int column = 0; column < columns; ++column) {
            if (grid_.has_room(column)) {
                const std::string name{name_of(column)};
                frame.action({.command = name, .keys = name});
            }
        }
        frame.action({.command = "quit", .keys = "q", .quits = true});
    }

    [[nodiscard]] Score score() const override {
        return {.value = grid_.count_of(Disc::red),
                .outcome = outcome_,
                .ranked = outcome_ == Outcome::won,
                .headline = headline()};
    }

    void key(Key& key) const { key.add(grid_); }

    /// A disc near the middle is a part of more lines.
    void commands(Commands& open) const {
        for (const int column : {3, 2, 4, 1, 5, 0, 6}) {
            if (grid_.has_room(column)) {
                open.add(name_of(column));
            }
        }
    }

    [[nodiscard]] Seat turn() const { return mover_ == Disc::red ? Seat::first : Seat::second; }

private:
    void drop(int column) {
        if (!grid_.has_room(column)) {
            refusal_ = "That column is full.";
            return;
        }
        latest_ = grid_.drop(mover_, column);
        if (in_lines_of_four(grid_.squares_of(mover_)) != 0) {
            outcome_ = mover_ == Disc::red ? Outcome::won : Outcome::lost;
        } else if (grid_.is_full()) {
            outcome_ = Outcome::draw;
        }
        mover_ = other_than(mover_);
    }

    [[nodiscard]] std::string headline() const {
        switch (outcome_) {
            case Outcome::won: return "Red wins";
            case Outcome::lost: return "Yellow wins";
            case Outcome::draw: return "A draw";
            default: return "";
        }
    }

    [[nodiscard]] Board board() const {
        // The winning line is marked or, until there is one, the latest disc.
        const Squares line = in_lines_of_four(grid_.squares_of(other_than(mover_)));
        const Squares marked = line != 0 ? line : latest_;
        Board board{columns, rows};
        board.column_labels = column_names;
        board.click = {.command = "{x}", .label = "drop", .keys = "enter space", .hidden = true};
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row < rows; ++row) {
                paint(board, column, row, (marked & square(column, row)) != 0);
            }
        }
        return board;
    }

    void paint(Board& board, int column, int row, bool is_marked) const {
        Cell cell{U'.', Role::floor};
        Look look{.fill = Color::navy, .marked = is_marked};
        if (const auto disc = grid_.at(column, row)) {
            const bool is_red = disc == Disc::red;
            cell = {static_cast<char32_t>(glyph_of(*disc)), is_red ? Role::body : Role::enemy};
            look.ink = is_red ? Color::red : Color::yellow;
            look.shape = is_red ? Shape::disc : Shape::ring;
        }
        board.set(column, rows - 1 - row, cell, look);
    }

    Grid grid_;
    /// The square of the latest disc.
    Squares latest_ = 0;
    const char* refusal_ = nullptr;
    Outcome outcome_ = Outcome::playing;
    Disc mover_;
};

}  // namespace
}  // namespace four

using gamehost::v1_1::Verb;
GAMEHOST_GAME(four::Four, Verb::copy, Verb::key, Verb::commands, Verb::turn)
