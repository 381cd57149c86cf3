#include "testing/playout.hpp"

#include "core/player_name.hpp"
#include "recording/history.hpp"
#include "runner/random_player.hpp"
#include "testing/explorer.hpp"

#include <gamehost/bridge/setup.hpp>
#include <gamehost/words.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace host::testing {

Ask asked_by(const Frame& frame) {
    const auto* prompt = frame.find<Prompt>();
    return prompt == nullptr ? Ask::command : prompt->asks;
}

std::vector<OpenAction> actions_and_clicks(const Frame& frame) {
    std::vector<OpenAction> offers;
    for (const Action& action : frame.actions) {
        offers.push_back({&action});
    }
    for (const Block& block : frame.blocks) {
        if (const auto* board = std::get_if<Board>(&block.content)) {
            offers.insert(offers.end(), {{&board->click, board}, {&board->second_click, board}});
        }
    }
    std::erase_if(offers, [](const OpenAction& open_action) {
        return open_action.board != nullptr && open_action.action->command.empty();
    });
    return offers;
}

Playout::Playout(runner::Runner& runner, Script& played, Observer observer, runner::Slot slot)
    : runner_{runner}, played_{played}, observer_{std::move(observer)}, slot_{slot} {
    std::vector<runner::Move> moves;
    std::ranges::transform(played.events(), std::back_inserter(moves), recording::to_move);
    take(runner_.start(played.setup, moves, slot_));
    run_due_ticks();
}

void Playout::give(recording::RecordedEvent input) {
    using enum recording::RecordedEvent::Kind;
    if (input.kind == command || input.kind == name) {
        input.kind = asked_by(step_.frame) == Ask::name ? name : command;
    }
    if (input.kind == name) {
        input.text = std::string{gamehost::trim(input.text)};
        if (!input.text.empty() && name_refusal(input.text)) {
            return;
        }
    }
    played_.turns.push_back({input});
    make(recording::to_move(input));
    run_due_ticks();
}

void Playout::follow(const Script& plan) {
    for (auto turn = plan.turns.begin(); turn != plan.turns.end() && !is_over(); ++turn) {
        give(turn->input);
    }
}

void Playout::play_at_random(const std::function<bool()>& has_enough) {
    runner::RandomPlayer player{runner_.about(), played_.setup};
    while (!is_over() && !has_enough()) {
        const std::vector<std::string> open = listed_commands();
        type(open.empty() ? player.answer(step_.frame) : player.pick(open));
    }
}

void Playout::explore(const std::function<bool()>& has_enough) {
    Explorer player{runner_.about(), played_.setup};
    while (!is_over() && !has_enough()) {
        type(player.answer(step_.frame));
    }
}

std::vector<std::string> Playout::listed_commands() const {
    return runner_.about().has(Verb::commands) && !is_over() ? runner_.commands(slot_)
                                                             : std::vector<std::string>{};
}

const Level* Playout::level() const {
    if (runner_.about().level_option() == nullptr) {
        return nullptr;
    }
    const std::int64_t number = gamehost::bridge::level_of(runner_.about(), played_.setup);
    return &runner_.levels(played_.setup).at(static_cast<std::size_t>(number - 1));
}

void Playout::take(runner::Step step) {
    step_ = std::move(step);
    if (observer_) {
        observer_(step_);
    }
}

void Playout::make(const runner::Move& move) {
    take(runner_.advance({&move, 1}, slot_));
}

void Playout::run_due_ticks() {
    runner_.stepper(slot_).run_due_ticks(runner::Timer::absent, [&] {
        ++(played_.turns.empty() ? played_.opening_ticks : played_.turns.back().ticks);
        make(runner::Move::ticks());
    });
}

}  // namespace host::testing
