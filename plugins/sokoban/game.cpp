// Sokoban's levels, commands, frames and score.
#include "own_levels.hpp"
#include "pack.hpp"
#include "warehouse.hpp"

#include <gamehost/gamehost.hpp>

#include <array>
#include <charconv>
#include <memory>

namespace sokoban {
namespace {

using namespace gamehost::v1_1;

constexpr const char* usage = "Type u, d, l or r to step, or several on a line; restart; or quit.";

enum class Refusal : std::uint8_t { none, unknown, blocked, partly_blocked };

const char* words_for(Refusal refusal) {
    switch (refusal) {
        case Refusal::blocked: return "That way is blocked.";
        case Refusal::partly_blocked: return "The steps that were blocked were left out.";
        default: return usage;
    }
}

std::optional<Direction> direction_of(char letter) {
    switch (letter) {
        case 'u':
        case 'U': return Direction::up;
        case 'd':
        case 'D': return Direction::down;
        case 'l':
        case 'L': return Direction::left;
        case 'r':
        case 'R': return Direction::right;
        default: return std::nullopt;
    }
}

bool is_steps(std::string_view line) {
    return !line.empty() &&
           std::ranges::all_of(line, [](char each) { return direction_of(each) || each == ' '; });
}

std::vector<Drawing> drawings_of(const Setup& setup) {
    return read_pack(setup.file("pack").value_or(own_levels));
}

/// A level from a file is known by a hash of its squares, so it keeps its table in any pack.
std::string variant_of(const Setup& setup, std::size_t number, const Drawing& drawing) {
    if (!setup.file("pack")) {
        return "level " + std::to_string(number);
    }
    std::uint64_t hash = 0;
    for (const std::string& row : drawing.rows) {
        for (const char symbol : row + '\n') {
            hash = Random{hash ^ static_cast<unsigned char>(symbol)}.next();
        }
    }
    std::array<char, 16> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), hash, 16).ptr;
    return "pack level " + std::string{digits.data(), end};
}

void paint(Board& board, int x, int y, char symbol) {
    const auto put = [&](Role role, const Look& look = {}) {
        board.set(x, y, {static_cast<char32_t>(symbol), role}, look);
    };
    switch (symbol) {
        case '#': return put(Role::wall);
        case '@': return put(Role::player);
        case '+': return put(Role::player, {.marked = true});
        case '$': return put(Role::treasure, {.ink = Color::orange, .shape = Shape::box});
        case '*':
            return put(Role::treasure, {.ink = Color::green, .shape = Shape::box, .marked = true});
        case '.': return put(Role::exit, {.ink = Color::green, .shape = Shape::ring});
        case '-': return board.set(x, y, {U' ', Role::floor}, {});
        default: return;
    }
}

class Sokoban : public Game {
public:
    static About about() {
        return {.id = "sokoban",
                .title = "Sokoban",
                .summary = "Push every box onto a goal, in as few moves as you can.",
                .rules =
                    "You can push one box at a time, if the square behind it is free. You "
                    "can never pull, so a box in a corner stays there.\n"
                    "Put every box on a goal to win. The fewest moves rank first. "
                    "Undo costs nothing, and N starts the level again.",
                .options = {{"level", "the level to play", OptionKind::level},
                            {"pack", "an XSB or SOK file of other levels", OptionKind::file}},
                .score_order = ScoreOrder::low_wins,
                .undo = Undo::free,
                .samples = {"rrRR", "lurd LURD"},
                .hides_nothing = true};
    }

    static std::vector<Level> levels(const Setup& setup) {
        std::vector<Level> listed;
        for (const Drawing& drawing : drawings_of(setup)) {
            listed.push_back({drawing.title, variant_of(setup, listed.size() + 1, drawing),
                              problem_of(drawing)});
        }
        return listed;
    }

    explicit Sokoban(const Setup& setup)
        : puzzle_{puzzle_of(setup)}, position_{puzzle_->warehouse.start()} {}

    Next input(const Event& event) override {
        const std::string_view line = trim(event.command);
        is_opening_ = false;
        refusal_ = Refusal::none;
        if (is_steps(line)) {
            walk(line);
        } else if (const std::string word = lowercase(line); word == "restart") {
            position_ = puzzle_->warehouse.start();
            moves_ = pushes_ = 0;
        } else if (event.leave || word == "quit" || word == "q") {
            has_quit_ = true;
        } else {
            refusal_ = Refusal::unknown;
        }
        return outcome() == Outcome::playing ? Next::wait() : Next::over();
    }

    void render(Frame& frame) const override {
        frame.board(board());
        frame.status({{"Moves", moves_}, {"Pushes", pushes_}, {"Boxes left", position_.misplaced}});
        if (position_.is_solved()) {
            frame.text("Every box is on a goal.");
        }
        if (outcome() != Outcome::playing) {
            return;
        }
        if (is_opening_) {
            frame.text("Push every box onto a goal. N starts again.", Audience::visual);
            frame.hint(usage, Audience::plain);
        }
        if (refusal_ != Refusal::none) {
            frame.error(words_for(refusal_));
        }
        frame.action({.command = "u", .label = "up", .keys = "up u U", .refusable = true});
        frame.action({.command = "d", .label = "down", .keys = "down d D", .refusable = true});
        frame.action({.command = "l", .label = "left", .keys = "left l L", .refusable = true});
        frame.action({.command = "r", .label = "right", .keys = "right r R", .refusable = true});
        frame.action({.command = "restart", .keys = "n N", .hidden = true});
        frame.action({.command = "quit", .keys = "q", .quits = true});
    }

    [[nodiscard]] Score score() const override {
        return {.value = moves_,
                .outcome = outcome(),
                .ranked = position_.is_solved(),
                .variant = puzzle_->variant,
                .details = {{"pushes", pushes_}}};
    }

    void key(Key& key) const { key.add(position_.player, position_.boxes.bytes()); }

    void commands(Commands& open) const {
        for (const char& letter : std::string_view{"udlr"}) {
            if (puzzle_->warehouse.is_open(position_, *direction_of(letter))) {
                open.add({&letter, 1});
            }
        }
    }

private:
    /// All that stays the same throughout a run.
    struct Puzzle {
        Warehouse warehouse;
        std::string title;
        std::string variant;
    };

    static std::shared_ptr<const Puzzle> puzzle_of(const Setup& setup) {
        const auto number = static_cast<std::size_t>(setup.option("level"));
        const Drawing drawing = drawings_of(setup).at(number - 1);
        std::string title = "Level " + std::to_string(number);
        if (!drawing.title.empty() && lowercase(drawing.title) != lowercase(title)) {
            title += ": " + drawing.title;
        }
        return std::make_shared<const Puzzle>(
            Puzzle{Warehouse{drawing.rows}, title, variant_of(setup, number, drawing)});
    }

    static std::string problem_of(const Drawing& drawing) {
        try {
            if (drawing.problem.empty()) {
                const Warehouse trial{drawing.rows};
            }
            return drawing.problem;
        } catch (const Unplayable& why) {
            return why.what();
        }
    }

    void walk(std::string_view letters) {
        for (const char letter : letters) {
            const auto direction = direction_of(letter);
            if (!direction || position_.is_solved()) {
                continue;
            }
            const Step step = puzzle_->warehouse.step(position_, *direction);
            if (step == Step::blocked) {
                refusal_ = letters.size() == 1 ? Refusal::blocked : Refusal::partly_blocked;
            }
            moves_ += step != Step::blocked ? 1 : 0;
            pushes_ += step == Step::pushed ? 1 : 0;
        }
    }

    [[nodiscard]] Outcome outcome() const {
        if (position_.is_solved()) {
            return Outcome::won;
        }
        return has_quit_ ? Outcome::quit : Outcome::playing;
    }

    [[nodiscard]] Board board() const {
        const std::vector<std::string> rows = puzzle_->warehouse.draw(position_);
        Board board{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
        board.title = puzzle_->title;
        for (int y = 0; const std::string& row : rows) {
            for (int x = 0; const char symbol : row) {
                paint(board, x++, y, symbol);
            }
            ++y;
        }
        return board;
    }

    std::shared_ptr<const Puzzle> puzzle_;
    Position position_;
    // A search keeps millions of copies, so these are small.
    std::int32_t moves_ = 0;
    std::int32_t pushes_ = 0;
    Refusal refusal_ = Refusal::none;
    bool is_opening_ = true;
    bool has_quit_ = false;
};

}  // namespace
}  // namespace sokoban

using gamehost::v1_1::Verb;
GAMEHOST_GAME(sokoban::Sokoban, Verb::levels, Verb::copy, Verb::key, Verb::commands)
