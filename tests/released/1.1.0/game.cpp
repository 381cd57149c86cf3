// A game as an author may have written it for the SDK of 1.1.0. It uses all that came with that
// release, depends on the order of members, and has names that a later SDK would like for itself.
#include <gamehost/gamehost.hpp>

#include <array>

using namespace gamehost::v1_1;

struct Sound {};
struct Timer {};
enum class Sprite : std::uint8_t { stone, gap };

struct Player {
    Seat seat;
    std::uint32_t moves;
};

// Two seats take one stone or two from a row, and the last stone wins.
class Stones : public Game {
public:
    static About about() {
        return {"stones",
                "Stones",
                "Take the last stone",
                "Take one or two in turn.",
                "3.0",
                2,
                0,
                {{"rows", "a digit for each level", OptionKind::file},
                 {"row", "the level", OptionKind::level}},
                ScoreOrder::low_wins,
                ScoreLayout::log,
                {},
                Undo::free,
                true,
                {"share"},
                true};
    }

    static std::vector<Level> levels(const Setup& setup) {
        std::vector<Level> all;
        for (const char digit : rows_of(setup)) {
            all.push_back({std::string{"Row of "} + digit, std::string{digit},
                           digit == '0' ? "it is empty" : ""});
        }
        return all;
    }

    explicit Stones(const Setup& setup)
        : size{rows_of(setup).at(setup.option("row") - 1) - '0'}, left{size} {}

    Next input(const Event& event) override {
        const int count = event.command == "take 1" ? 1 : event.command == "take 2" ? 2 : 0;
        refused = false;
        if (event.leave || event.command == "share") {
            outcome = event.leave ? Outcome::quit : Outcome::draw;
        } else if (count == 0 || count > left) {
            refused = true;
        } else {
            const bool is_first = player.seat == Seat::first;
            left -= count;
            outcome = left > 0 ? Outcome::playing : is_first ? Outcome::won : Outcome::lost;
            player = {is_first ? Seat::second : Seat::first, player.moves + 1};
        }
        return outcome == Outcome::playing ? Next::wait() : Next::over();
    }

    void render(Frame& frame) const override {
        frame.clear();
        Board board{size, 1, {U'.', Role::floor}};
        for (int x = 0; x < left; ++x) {
            board.set(x, 0, {U'o', Role::none},
                      {"#" + std::to_string(x + 1), Color::white, Color::navy, Shape::disc, false});
        }
        board.look(0, 0).marked = true;
        board.row_labels = {"A"};
        board.title = "The row";
        board.grid = true;
        board.click = {"take {x}", "take", "enter", true};
        board.second_click = {"lift {row}{y}", "lift", "f", true};
        frame.add(std::move(board));
        frame.add(Status{{"Left", left}}, Audience::visual);
        frame.error(refused ? "You cannot do that." : "");
        if (outcome == Outcome::playing) {
            frame.action({"take 1", "One", "1"});
            frame.action({"take 2", "Two", "2", false, false, true});
        }
    }

    Score score() const override {
        return {player.moves, outcome, outcome != Outcome::quit, false, std::to_string(size), {},
                headline()};
    }

    void key(Key& key) const {
        key.add(left, player.seat, std::optional<Sprite>{Sprite::gap}, std::string{"k"},
                std::array<Player, 1>{});
    }

    void commands(Commands& open) const {
        open.add("take 1");
        if (left > 1) {
            open.add("take 2");
        }
    }

    Seat turn() const { return player.seat; }
    Hint hint() const { return {left % 3 == 2 ? "take 2" : "take 1", "Count in threes."}; }

    // None of these is a verb, since GAMEHOST_GAME does not name it.
    Sound sound() const { throw std::logic_error{"sound is not for the host to call"}; }
    Timer save() const { throw std::logic_error{"save is not for the host to call"}; }
    int evaluate() const { throw std::logic_error{"evaluate is not for the host to call"}; }

private:
    static std::string_view rows_of(const Setup& setup) {
        const std::string_view rows = setup.file("rows").value_or("450");
        if (rows.empty() || rows.find_first_not_of("0123456789") != std::string_view::npos) {
            throw BadSetup{"The rows must be digits."};
        }
        return rows;
    }

    const char* headline() const {
        switch (outcome) {
            case Outcome::won: return "The first seat wins";
            case Outcome::lost: return "The second seat wins";
            case Outcome::draw: return "The stones are shared";
            case Outcome::playing:
            case Outcome::quit: break;
        }
        return "";
    }

    int size;
    int left;
    Player player{Seat::first, 0};
    bool refused = false;
    Outcome outcome = Outcome::playing;
};

GAMEHOST_GAME(Stones, Verb::levels, Verb::copy, Verb::key, Verb::commands, Verb::turn, Verb::hint)
