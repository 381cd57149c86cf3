// A text adventure. `transcript` gives its text the screen, with paging and a history of commands.
#include <gamehost/gamehost.hpp>

using namespace gamehost;

constexpr const char* help = "Type a direction, look, take or light something, or quit.";

const std::map<std::string, std::string> rooms{
    {"beach", "A ship nears the reef. North stands an unlit lighthouse, and east a shed."},
    {"shed", "The shed smells of tar. The beach is to the west."},
    {"stairs", "Iron stairs wind up into the dark. The door is to the south."},
    {"top", "The great lamp waits in its glass. The stairs lead down."}};

const std::map<std::string, std::string> ways{{"beach north", "stairs"}, {"stairs south", "beach"},
                                              {"beach east", "shed"},    {"shed west", "beach"},
                                              {"stairs up", "top"},      {"top down", "stairs"}};

class Lighthouse : public Game {
public:
    static About about() {
        return {.id = "lighthouse",
                .title = "The Lighthouse",
                .rules = help,
                .score_order = ScoreOrder::low_wins,
                .transcript = true,
                .samples = {"north", "south", "east", "west", "up", "take oil", "light lamp"}};
    }

    Next input(const Event& event) override {
        const std::string command = event.leave ? "quit" : lowercase(trim(event.command));
        ++turns_;
        if (const auto way = ways.find(room_ + " " + command); way != ways.end()) {
            room_ = way->second;
            reply_ = look();
        } else if (command == "take oil" && oil_ == room_) {
            oil_ = "hand";
            reply_ = "You take the can of oil.";
        } else if (command == "light lamp" && room_ == "top") {
            outcome_ = oil_ == "hand" ? Outcome::won : Outcome::playing;
            reply_ = oil_ == "hand" ? "The beam sweeps out. The ship turns!" : "The lamp is dry.";
        } else if (command == "quit") {
            outcome_ = Outcome::quit;
            reply_ = "You leave the ship to its luck.";
        } else {
            reply_ = command == "look" ? look() : std::string{"You cannot do that here. "} + help;
        }
        return outcome_ == Outcome::playing ? Next::wait() : Next::over();
    }

    void render(Frame& frame) const override {
        frame.text(reply_);
        if (outcome_ == Outcome::playing) {
            frame.prompt("> ");
        }
    }

    Score score() const override { return {turns_, outcome_, outcome_ == Outcome::won}; }

private:
    std::string look() const { return rooms.at(room_) + (room_ == oil_ ? " You see oil." : ""); }

    std::string room_ = "beach";
    std::string oil_ = "shed";
    std::string reply_ = look();
    int turns_ = 0;
    Outcome outcome_ = Outcome::playing;
};

GAMEHOST_GAME(Lighthouse)
