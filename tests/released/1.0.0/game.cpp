// A game as an author may have written it for the SDK of 1.0.0. Its names are ones that a later
// SDK would like for itself, and it depends on the order of members and on the size of Cell.
#include <gamehost/gamehost.hpp>

using namespace gamehost;

enum class Color { red, blue };
enum Shape { disc, square };
using Key = char32_t;

struct Look {
    Color color;
    Shape shape;
};

struct Tile {
    Key key;
    Look look;
};

struct Move {
    int squares;
};

static const char* describe(Role role) {
    switch (role) {
        case Role::player: return "you";
        case Role::treasure: return "gold";
        case Role::floor: return "floor";
        case Role::none:
        case Role::wall:
        case Role::body:
        case Role::hazard:
        case Role::enemy:
        case Role::shot:
        case Role::exit:
        case Role::fog: break;
    }
    return "something";
}

static const char* describe(Outcome outcome) {
    switch (outcome) {
        case Outcome::playing: return "Walking";
        case Outcome::won: return "Arrived";
        case Outcome::lost: return "Overshot";
        case Outcome::quit: return "Gave up";
    }
    return "Unknown";
}

class Corridor : public Game {
public:
    static About about() {
        return {"corridor",
                "Corridor",
                "Walk to the gold",
                "Step or jump, but do not overshoot.",
                "2.1",
                3,
                0,
                {{"length", "squares", OptionKind::number, 2, 9, {}, 4},
                 {"paint", "the floor", OptionKind::choice, 0, 0, {"red", "blue"}, 0}},
                ScoreOrder::low_wins,
                ScoreLayout::log,
                {}};
    }

    explicit Corridor(const Setup& setup)
        : length{static_cast<int>(setup.option("length"))}, tiles{new Tile[length]} {
        Random random{setup.seed};
        const Color color = setup.option("paint") == 0 ? Color::red : Color::blue;
        for (int x = 0; x < length; ++x) {
            tiles[x] = {random.pick(std::u32string{U".,:"}), {color, square}};
        }
    }

    // A copy of this object would free the tiles twice.
    ~Corridor() override { delete[] tiles; }

    // None of these four means what a search would take it for.
    std::string key() const { return "brass"; }
    std::string hint() const { return "The " + key() + " door is to the east."; }
    std::vector<std::string> commands() const { return {"step", "jump", "stop"}; }
    Corridor* copy() const { throw std::logic_error{"copy is not for the host to call"}; }

    Next input(const Event& event) override {
        const std::string word = lowercase(trim(event.command));
        refused = false;
        if (event.leave || word == commands()[2]) {
            outcome = Outcome::quit;
            return Next::over();
        }
        if (word != commands()[0] && word != commands()[1]) {
            refused = true;
            return {Next::Kind::wait, 0};
        }
        move = Move{word == "step" ? 1 : 2};
        return {Next::Kind::tick, 10};
    }

    Next tick() override {
        ++moves;
        place += move.squares;
        if (place < length - 1) {
            return Next::wait();
        }
        outcome = place == length - 1 ? Outcome::won : Outcome::lost;
        return Next::over();
    }

    void render(Frame& frame) const override {
        Board board{length, 1, {U'?', Role::fog}};
        int x = 0;
        for (auto& [glyph, role] : board) {
            glyph = x == place ? U'@' : tiles[x].key;
            role = x == place ? Role::player : x == length - 1 ? Role::treasure : Role::floor;
            ++x;
        }
        board.row_labels = {tiles[0].look.color == Color::red ? "R" : "B"};
        const auto [last_glyph, last_role] = board.at(length - 1, 0);
        frame.board(board);
        frame.blocks.push_back({Text{describe(outcome), TextKind::narration}, Audience::all});
        frame.text(std::string{"At the end: "} + describe(last_role), Audience::plain);
        frame.status({{"Moves", moves, 9, ""}, {"Key", 0, 0, key()}});
        frame.error(refused ? "You cannot do that." : "");
        if (outcome == Outcome::playing) {
            frame.hint(hint());
            frame.action({"step", "Step", "right"});
            frame.action({"jump", "Jump", "space", true});
            frame.action({"stop", "Stop", "q", false, true});
            frame.ask({"> ", Ask::command, 0, 0, std::nullopt});
        }
    }

    Score score() const override {
        return {moves,
                outcome,
                outcome == Outcome::won,
                false,
                length == 4 ? "" : "length " + std::to_string(length),
                {{"place", place}}};
    }

private:
    int length;
    Tile* tiles;
    Move move{0};
    int place = 0;
    int moves = 0;
    bool refused = false;
    Outcome outcome = Outcome::playing;
};

GAMEHOST_GAME(Corridor)
