// Erebor's menus, frames and score.
#include "command.hpp"
#include "quest.hpp"
#include "wording.hpp"

#include <gamehost/gamehost.hpp>

#include <optional>
#include <string>

namespace erebor {
namespace {

using gamehost::Audience;
using gamehost::Frame;
using gamehost::Next;
using gamehost::Outcome;
using gamehost::Role;

Role role_at(const World& world, Place place) {
    switch (world[place]) {
        case square::wall: return Role::wall;
        case square::treasure: return Role::treasure;
        case square::fire: return Role::hazard;
        default: return place == door ? Role::exit : Role::floor;
    }
}

gamehost::Board draw(const Quest& quest) {
    gamehost::Board board{column_count, row_count};
    board.column_labels = column_labels;
    for (int row = 0; row < row_count; ++row) {
        board.row_labels.push_back(std::to_string(row));
        for (int column = 0; column < column_count; ++column) {
            board.at(column, row) = {static_cast<char32_t>(quest.world()[{row, column}]),
                                     role_at(quest.world(), {row, column})};
        }
    }
    board.at(quest.bilbo().column, quest.bilbo().row) = {square::bilbo, Role::player};
    return board;
}

Outcome outcome_of(std::optional<Ending> ending) {
    if (!ending) {
        return Outcome::playing;
    }
    switch (*ending) {
        case Ending::escaped: return Outcome::won;
        case Ending::slain: return Outcome::lost;
        default: return Outcome::quit;
    }
}

std::optional<Toggled::Cheat> cheat_named(std::string_view line) {
    const std::string choice = gamehost::lowercase(gamehost::trim(line));
    if (choice == "d" || choice == "i") {
        return choice == "d" ? Toggled::Cheat::debug : Toggled::Cheat::invulnerability;
    }
    return std::nullopt;
}

void offer_moves(Frame& frame) {
    frame.prompt(wording::move_prompt, Audience::plain);
    frame.actions = {
        {"8", "north", "up 8 k"},
        {"2", "south", "down 2 j"},
        {"4", "west", "left 4 h"},
        {"6", "east", "right 6 l"},
        {"7", "NW", "7 y home"},
        {"9", "NE", "9 u pageup"},
        {"1", "SW", "1 b end"},
        {"3", "SE", "3 n pagedown"},
        {"5", "wait", "5 space center"},
        {.command = "0", .label = "quit", .keys = "0 q", .quits = true},
        {.command = "-1", .label = "cheat", .keys = "-", .hidden = true},
    };
}

void offer_cheats(Frame& frame) {
    std::string choices;
    for (const char* choice : {wording::debug_choice, wording::invulnerability_choice}) {
        choices.append("\n").append(choice);
    }
    frame.text(choices, Audience::plain);
    frame.prompt(wording::cheat_prompt, Audience::plain);
    frame.prompt(wording::cheat_caption, Audience::visual);
    frame.actions = {
        {"d", wording::debug_choice, "d D"},
        {"i", wording::invulnerability_choice, "i I"},
        {"return", "return", "enter space backspace -"},
    };
}

class Erebor : public gamehost::Game {
public:
    static gamehost::About about() {
        return {.id = "erebor",
                .title = "Erebor",
                .summary = wording::summary,
                .rules = wording::rules,
                .score_layout = gamehost::ScoreLayout::best,
                .best_details = {"hit_points"}};
    }

    explicit Erebor(const gamehost::Setup& setup) : quest_{setup.seed} {}

    Next input(const gamehost::Event& event) override {
        if (event.leave) {
            return quit();
        }
        if (step_ == Step::cheat_menu) {
            quest_.cheat(cheat_named(event.command));
            return hand_over_to_smaug();
        }
        try {
            return obey(parse_command(event.command));
        } catch (const BadCommand& error) {
            refusal_ = error.what();
            step_ = Step::refused;
            return Next::wait();
        }
    }

    Next tick() override {
        quest_.let_smaug_act();
        return end_turn();
    }

    void render(Frame& frame) const override {
        switch (step_) {
            case Step::opening:
                frame.text(wording::introduction, Audience::plain);
                frame.text(wording::short_introduction, Audience::visual);
                show_turn(frame);
                break;
            case Step::turn_ended: show_turn(frame); break;
            case Step::mid_turn: show_world(frame, Audience::visual); break;
            case Step::refused:
                show_world(frame, Audience::visual);
                // In plain, a refusal is part of the story, so it goes to standard output.
                frame.text(refusal_, Audience::plain);
                frame.error(refusal_, Audience::visual);
                offer_moves(frame);
                break;
            case Step::cheat_menu:
                show_world(frame, Audience::visual);
                offer_cheats(frame);
                break;
        }
    }

    [[nodiscard]] gamehost::Score score() const override {
        return {.value = quest_.gold(),
                .outcome = outcome_of(quest_.ending()),
                .ranked = quest_.ending() == Ending::escaped,
                .cheated = quest_.was_ever_invulnerable(),
                .details = {{"hit_points", quest_.hit_points()}}};
    }

private:
    /// What happened last, which decides what plain prints.
    enum class Step { opening, mid_turn, turn_ended, refused, cheat_menu };

    Next obey(Command command) {
        if (command.kind == Command::Kind::quit) {
            return quit();
        }
        if (command.kind == Command::Kind::cheat) {
            step_ = Step::cheat_menu;
            return Next::wait();
        }
        quest_.move(command.offset);
        return quest_.ending() ? end_turn() : hand_over_to_smaug();
    }

    Next quit() {
        quest_.quit();
        return end_turn();
    }

    Next hand_over_to_smaug() {
        step_ = Step::mid_turn;
        return Next::tick();
    }

    Next end_turn() {
        step_ = Step::turn_ended;
        return quest_.ending() ? Next::over() : Next::wait();
    }

    void show_world(Frame& frame, Audience audience) const {
        frame.status({{"Bilbo hit points", quest_.hit_points(), full_hit_points},
                      {"Gold", quest_.gold()},
                      {.name = "Invulnerability",
                       .value = quest_.is_invulnerable() ? 1 : 0,
                       .text = quest_.is_invulnerable() ? "On" : "Off"}},
                     audience);
        frame.board(draw(quest_), audience);
    }

    void show_turn(Frame& frame) const {
        // A pipe does not echo the answer, so this ends the prompt's line.
        frame.text("\n", Audience::plain);
        show_world(frame, quest_.ending() == Ending::quit ? Audience::visual : Audience::all);
        frame.text(wording::report(quest_));
        if (!quest_.ending()) {
            frame.text(wording::move_menu, Audience::plain);
            offer_moves(frame);
        }
    }

    Quest quest_;
    Step step_ = Step::opening;
    std::string refusal_;
};

}  // namespace
}  // namespace erebor

GAMEHOST_GAME(erebor::Erebor, gamehost::v1_1::Verb::copy)
