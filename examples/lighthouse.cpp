// A text adventure. `transcript` is all that it takes to get the screen for its text, each command
// echoed, long text paged, and a history of commands.
#include <gamehost/gamehost.hpp>

#include <map>

namespace {

using namespace gamehost;

struct Room {
    std::string description;
    std::map<std::string, std::string> exits;
};

const std::map<std::string, Room> rooms{
    {"beach",
     {"You are on a dark beach. A ship's bell rings out by the reef. The lighthouse to the "
      "north is unlit, and a shed stands to the east.",
      {{"north", "stairs"}, {"east", "shed"}}}},
    {"shed", {"The shed smells of tar. The beach is to the west.", {{"west", "beach"}}}},
    {"stairs", {"Iron stairs wind up. The door is south.", {{"up", "top"}, {"south", "beach"}}}},
    {"top", {"The great lamp waits in its glass. The stairs lead down.", {{"down", "stairs"}}}}};

class Lighthouse : public Game {
public:
    static About about() {
        return {
            .id = "lighthouse",
            .title = "The Lighthouse",
            .summary = "Light the lamp before the ship finds the reef.",
            .rules = help,
            .score_order = ScoreOrder::low_wins,
            .transcript = true,
            .samples = {"north", "south", "east", "west", "up", "down", "take oil", "light lamp"}};
    }

    Next input(const Event& event) override {
        ++turns_;
        reply_ = answer(event.leave ? "quit" : lowercase(trim(event.command)));
        return outcome_ == Outcome::playing ? Next::wait() : Next::over();
    }

    void render(Frame& frame) const override {
        frame.text(reply_);
        if (outcome_ == Outcome::playing) {
            frame.prompt("> ");
        }
    }

    [[nodiscard]] Score score() const override {
        return {.value = turns_, .outcome = outcome_, .ranked = outcome_ == Outcome::won};
    }

private:
    static constexpr const char* help = "Type a direction, look, take or light something, or quit.";

    [[nodiscard]] std::string look() const {
        return rooms.at(room_).description + (room_ == oil_ ? " A can of oil is here." : "");
    }

    std::string answer(const std::string& command) {
        for (const auto& [way, beyond] : rooms.at(room_).exits) {
            if (command == way || command == way.substr(0, 1) || command == "go " + way) {
                room_ = beyond;
                return look();
            }
        }
        if ((command == "take oil" || command == "take can") && oil_ == room_) {
            oil_ = "hand";
            return "You take the can of oil.";
        }
        if (command == "light lamp" && room_ == "top") {
            outcome_ = oil_ == "hand" ? Outcome::won : outcome_;
            return oil_ == "hand" ? "The beam sweeps out, and the ship turns." : "The lamp is dry.";
        }
        if (command == "quit") {
            outcome_ = Outcome::quit;
            return "You leave the ship to its luck.";
        }
        return command == "look" ? look() : std::string{"You cannot do that here. "} + help;
    }

    std::string room_ = "beach";
    std::string oil_ = "shed";
    std::string reply_ = look();
    int turns_ = 0;
    Outcome outcome_ = Outcome::playing;
};

}  // namespace

GAMEHOST_GAME(Lighthouse)
