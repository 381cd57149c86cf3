// Minesweeper's commands, frames and score.
#include "field.hpp"
#include "hint.hpp"
#include "laying.hpp"

#include <gamehost/gamehost.hpp>

#include <array>

namespace mines {
namespace {

using namespace gamehost::v1_1;

constexpr const char* usage =
    "Type open X Y or flag X Y, with a column and a row counted from 1 at the top left, or quit.";

constexpr int usual_side = 9;
constexpr int usual_mines = 10;

/// For the numbers 0 to 8.
constexpr std::array inks{Color::none,  Color::blue, Color::green,   Color::red, Color::purple,
                          Color::brown, Color::teal, Color::magenta, Color::gray};

/// Removes the first word from `line`, and returns it.
std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = trim(line.substr(word.size()));
    return word;
}

class Minesweeper : public Game {
public:
    static About about() {
        const auto number = [](const char* key, const char* summary, int low, int high, int usual) {
            return Option{key, summary, OptionKind::number, low, high, {}, usual};
        };
        return {.id = "mines",
                .title = "Minesweeper",
                .summary = "Clear a minefield by logic alone, with never a guess.",
                .rules =
                    "Open every square that has no mine. A number says how many mines touch "
                    "its square. The first square is safe, and the rest follows by logic.\n"
                    "Flag a square to mark a mine. Opening a number whose flags are all "
                    "placed opens its other neighbours.\n"
                    "Each opening and each flag is a move, and the fewest moves rank first.",
                .options = {number("width", "squares across", 4, 30, usual_side),
                            number("height", "squares down", 4, 24, usual_side),
                            number("mines", "mines, on at most one square in three", 1, 240,
                                   usual_mines)},
                .score_order = ScoreOrder::low_wins,
                .undo = Undo::forbidden};
    }

    explicit Minesweeper(const Setup& setup)
        : random_{setup.seed},
          field_{static_cast<std::size_t>(setup.option("width")),
                 static_cast<std::size_t>(setup.option("height"))},
          mines_{static_cast<int>(setup.option("mines"))} {
        if (mines_ > most_mines(field_)) {
            throw BadSetup{"There are too many mines to clear with no guess. A board of " +
                           size_in_words() + " takes at most " +
                           std::to_string(most_mines(field_)) + "."};
        }
    }

    Next input(const Event& event) override {
        std::string_view line = trim(event.command);
        const std::string verb = lowercase(take_word(line));
        if (event.leave || ((verb == "quit" || verb == "q") && line.empty())) {
            outcome_ = Outcome::quit;
            refusal_.clear();
            return Next::over();
        }
        refusal_ = obey(verb, line);
        moves_ += refusal_.empty() ? 1 : 0;
        if (field_.has_exploded() || field_.is_cleared()) {
            outcome_ = field_.has_exploded() ? Outcome::lost : Outcome::won;
            return Next::over();
        }
        return Next::wait();
    }

    void render(Frame& frame) const override {
        const int left = outcome_ == Outcome::won ? 0 : mines_ - field_.count(Cover::flagged);
        frame.board(board());
        frame.status({{"Mines left", left}, {"Moves", moves_}});
        frame.error(refusal_);
        if (outcome_ == Outcome::won) {
            frame.text("Every safe square is open.");
        } else if (outcome_ == Outcome::lost) {
            frame.text("That was a mine.");
        } else if (outcome_ == Outcome::playing) {
            if (moves_ == 0 && refusal_.empty()) {
                frame.text("Clear the field. You never need to guess.");
                frame.hint(usage, Audience::plain);
            }
            frame.action({.command = "quit", .keys = "q", .quits = true});
        }
    }

    [[nodiscard]] Score score() const override {
        const bool is_usual =
            field_.width() == usual_side && field_.height() == usual_side && mines_ == usual_mines;
        return {.value = moves_,
                .outcome = outcome_,
                .ranked = outcome_ == Outcome::won,
                .variant = is_usual ? "" : size_in_words() + " with " + std::to_string(mines_)};
    }

    [[nodiscard]] Hint hint() const { return hint_for(field_); }

private:
    [[nodiscard]] std::string size_in_words() const {
        return std::to_string(field_.width()) + " by " + std::to_string(field_.height());
    }

    // These three carry out a command, or return why it is refused.

    std::string obey(const std::string& verb, std::string_view place) {
        const auto x = parse_number<std::size_t>(take_word(place));
        const auto y = parse_number<std::size_t>(place);
        if ((verb != "open" && verb != "flag") || !x || !y) {
            return usage;
        }
        if (*x < 1 || *x > field_.width() || *y < 1 || *y > field_.height()) {
            return "That square is off the board, which is " + size_in_words() + ".";
        }
        const Square square = (*y - 1) * field_.width() + (*x - 1);
        if (field_.cover(square) == Cover::open) {
            return verb == "open" ? open_around(square) : "An open square takes no flag.";
        }
        if (verb == "open") {
            return open(square);
        }
        field_.toggle_flag(square);
        return "";
    }

    std::string open(Square square) {
        if (field_.cover(square) == Cover::flagged) {
            return "That square has a flag. Flag it again to take the flag off.";
        }
        if (field_.mine_count() == 0) {
            lay_mines(field_, mines_, square, random_);
        }
        field_.open(square);
        return "";
    }

    std::string open_around(Square square) {
        if (field_.count_around(square, Cover::covered) == 0) {
            return "There is nothing left to open there.";
        }
        if (field_.count_around(square, Cover::flagged) != field_.mines_around(square)) {
            return "That number opens its neighbours only when as many flags touch it.";
        }
        for (const Square neighbour : field_.around(square)) {
            if (field_.cover(neighbour) == Cover::covered) {
                field_.open(neighbour);
            }
        }
        return "";
    }

    [[nodiscard]] std::pair<Cell, Look> picture_of(Square square) const {
        const Cover cover = field_.cover(square);
        const bool is_lost = outcome_ == Outcome::lost;
        const bool has_mine = field_.has_mine(square);
        if (cover == Cover::open && has_mine) {
            return {{U'!', Role::hazard},
                    {.ink = Color::red, .shape = Shape::mine, .marked = true}};
        }
        if (cover == Cover::open) {
            const auto number = static_cast<std::size_t>(field_.mines_around(square));
            return {{std::u32string_view{U" 12345678"}.at(number), Role::none},
                    {.ink = inks.at(number)}};
        }
        if (cover == Cover::flagged && is_lost && !has_mine) {
            return {{U'X', Role::fog}, {.ink = Color::orange, .shape = Shape::cross}};
        }
        if (cover == Cover::flagged || outcome_ == Outcome::won) {
            return {{U'F', Role::fog}, {.ink = Color::red, .shape = Shape::flag}};
        }
        if (is_lost && has_mine) {
            return {{U'*', Role::hazard}, {.shape = Shape::mine}};
        }
        return {{U'#', Role::fog}, {}};
    }

    [[nodiscard]] Board board() const {
        Board board{static_cast<int>(field_.width()), static_cast<int>(field_.height())};
        Square square = 0;
        for (int y = 0; y < board.height(); ++y) {
            board.row_labels.push_back(std::to_string(y + 1));
            for (int x = 0; x < board.width(); ++x) {
                const auto [cell, look] = picture_of(square++);
                board.set(x, y, cell, look);
            }
        }
        for (int x = 1; x <= board.width(); ++x) {
            board.column_labels += std::to_string(x % 10);
        }
        board.grid = true;
        board.click = {"open {x} {y}", "open", "enter space"};
        board.second_click = {"flag {x} {y}", "flag", "f"};
        return board;
    }

    Random random_;
    Field field_;
    int mines_;
    int moves_ = 0;
    Outcome outcome_ = Outcome::playing;
    std::string refusal_;
};

}  // namespace
}  // namespace mines

GAMEHOST_GAME(mines::Minesweeper, gamehost::v1_1::Verb::hint)
