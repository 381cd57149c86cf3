// Asteroids' commands, frames and score.
#include "field.hpp"
#include "sizing.hpp"
#include "wording.hpp"

#include <gamehost/gamehost.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace asteroids {
namespace {

using gamehost::Audience;
using gamehost::Frame;
using gamehost::Next;
using gamehost::Outcome;
using gamehost::Role;

gamehost::Board draw(const Field& field) {
    gamehost::Board board{field.size().columns, field.ship_row() + 1, {U' ', Role::floor}};
    for (int row = 0; row < field.ship_row(); ++row) {
        for (int column = 0; column < board.width(); ++column) {
            if (field.has_asteroid(row, column)) {
                board.at(column, row) = {U'*', Role::enemy};
            }
        }
    }
    if (const auto row = field.shot_row()) {
        board.at(field.ship_column(), *row) = {U'|', Role::shot};
    }
    if (board.width() > 0) {
        board.set(field.ship_column(), field.ship_row(), {U'@', Role::player},
                  {.shape = gamehost::v1_1::Shape::ship_up});
    }
    return board;
}

/// A shot crosses even the tallest field in less than half a second.
std::uint32_t shot_delay_ms(const Field& field) {
    return static_cast<std::uint32_t>(std::min(400 / field.ship_row(), 30));
}

class Asteroids : public gamehost::Game {
public:
    static gamehost::About about() {
        gamehost::About about{.id = "asteroids",
                              .title = "Asteroids",
                              .summary = wording::summary,
                              .rules = wording::rules};
        for (const Question& question : questions) {
            about.options.push_back(
                {.key = question.key, .summary = question.meaning, .maximum = max_side});
        }
        return about;
    }

    explicit Asteroids(const gamehost::Setup& setup) : sizing_{setup} {}

    Next start() override {
        const auto size = sizing_.size();
        return size ? await_command(field_.emplace(*size), Step::first_turn) : Next::wait();
    }

    Next input(const gamehost::Event& event) override {
        const std::string command = gamehost::lowercase(event.command);
        if (event.leave || (field_ && command == "exit")) {
            outcome_ = Outcome::quit;
            return Next::over();
        }
        if (!field_) {
            sizing_.answer(command);
            return start();
        }
        step_ = Step::commanded;
        if (command == "left" || command == "right") {
            field_->steer(command == "left" ? -1 : 1);
        } else if (command == "fire") {
            field_->fire();
        } else {
            step_ = Step::misunderstood;
        }
        return Next::tick();
    }

    Next tick() override {
        if (!field_) {
            return Next::wait();
        }
        field_->raise_shot();
        if (field_->shot_row()) {
            step_ = Step::shot_rose;
            return Next::tick(shot_delay_ms(*field_));
        }
        field_->end_turn();
        return await_command(*field_, Step::next_turn);
    }

    void render(Frame& frame) const override {
        if (field_) {
            show_field(frame, *field_);
        } else if (outcome_ == Outcome::playing) {
            ask_for_size(frame);
        }
    }

    [[nodiscard]] gamehost::Score score() const override {
        if (!field_) {
            return {.outcome = outcome_, .ranked = false};
        }
        return {.value = field_->destroyed(),
                .outcome = outcome_,
                .variant = wording::variant(field_->size())};
    }

private:
    /// What happened last, which decides what plain prints.
    enum class Step { first_turn, commanded, misunderstood, shot_rose, next_turn };

    Next await_command(const Field& field, Step step) {
        step_ = step;
        if (field.is_cleared() || field.is_overrun()) {
            outcome_ = field.is_cleared() ? Outcome::won : Outcome::lost;
            return Next::over();
        }
        return Next::wait();
    }

    void ask_for_size(Frame& frame) const {
        const Question& question = sizing_.question();
        const int largest = sizing_.largest_answer();
        frame.error(sizing_.refusal());
        frame.hint(wording::ask_in_plain(question, largest), Audience::plain);
        frame.ask({.text = wording::ask(question) + " ",
                   .asks = gamehost::Ask::number,
                   .maximum = largest,
                   .suggestion = std::min(question.usual, largest)},
                  Audience::visual);
    }

    void show_field(Frame& frame, const Field& field) const {
        frame.status(
            {{"Score", field.destroyed(), std::int64_t{field.size().rows} * field.size().columns},
             {"Turns to drop", field.turns_until_drop(), turns_between_drops}},
            Audience::visual);
        if (outcome_ == Outcome::won || outcome_ == Outcome::lost) {
            frame.text(outcome_ == Outcome::won ? wording::won : wording::lost);
        }
        if (step_ == Step::commanded || step_ == Step::misunderstood) {
            frame.board(draw(field), Audience::visual);
        } else {
            frame.board(draw(field));
            frame.text(wording::rule_under_board(), Audience::plain);
        }
        if (outcome_ == Outcome::playing) {
            invite_command(frame);
        } else {
            frame.text(wording::final_score(field.destroyed()));
        }
    }

    void invite_command(Frame& frame) const {
        if (step_ == Step::first_turn) {
            frame.text(wording::briefing, Audience::visual);
            frame.hint(wording::commands, Audience::plain);
        } else if (step_ == Step::misunderstood) {
            frame.hint(wording::unknown);
        }
        if (step_ == Step::first_turn || step_ == Step::next_turn) {
            frame.prompt(wording::prompt, Audience::plain);
        }
        frame.action({.command = "left", .keys = "left a h"});
        frame.action({.command = "right", .keys = "right d l"});
        frame.action({.command = "fire", .keys = "space up f w k"});
        frame.action({.command = "exit", .keys = "q", .quits = true});
    }

    Sizing sizing_;
    /// Empty until the set-up is done.
    std::optional<Field> field_;
    Step step_ = Step::first_turn;
    Outcome outcome_ = Outcome::playing;
};

}  // namespace
}  // namespace asteroids

GAMEHOST_GAME(asteroids::Asteroids, gamehost::v1_1::Verb::copy)
