// Whether the commands that commands() and hint() name are those that the game takes.
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "runner/offered_commands.hpp"
#include "testing/checks.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace host::testing {
namespace {

using Examine = void (*)(GameUnderTest&, runner::Runner&, const Script& state);

/// The first line of the error with which the game refuses `command` in `state`, if it does.
std::optional<std::string> refusal_of(GameUnderTest& tested, runner::Runner& runner,
                                      const Script& state, const std::string& command) {
    std::optional<std::string> refusal;
    const auto see = [&](const runner::Step& step) {
        const Text* error = runner::refusal_in(step.frame);
        if (error != nullptr && tested.played.turns.size() > state.turns.size()) {
            refusal = split(error->lines, '\n').front();
        }
    };
    tested.branch(
        runner, state, [&](Playout& playout) { playout.type(command); }, see);
    tested.played = state;
    return refusal;
}

void require_unchanged(runner::Runner& runner, const runner::Step& before, const char* verb) {
    if (runner.advance({}) != before) {
        throw Problem{fmt::format("Its frame or its score was not the same after {}().", verb),
                      "Change nothing there, and draw no random numbers."};
    }
}

/// Holds the list against the frame, and returns the offers that it leaves out.
std::vector<Action> offers_left_out(const std::vector<std::string>& listed, const Frame& frame) {
    std::vector<Action> offers;
    const bool are_all_known =
        runner::list_offered_commands(frame, offers) && asked_by(frame) != Ask::name;
    std::set<std::string> seen;
    for (const std::string& command : listed) {
        if (!seen.insert(command).second) {
            throw Problem{fmt::format("It listed the command {} twice.", in_quotes(command)),
                          "List each command once, or random play will favour it."};
        }
        if (are_all_known && std::ranges::find(offers, command, &Action::command) == offers.end()) {
            throw Problem{fmt::format("It listed the command {}, which its frame does not offer.",
                                      in_quotes(command)),
                          "Spell a command as its action or click does, and list none that is "
                          "hidden or quits."};
        }
    }
    std::erase_if(offers, [&](const Action& offer) {
        return !are_all_known || seen.contains(offer.command);
    });
    return offers;
}

void examine_choices(GameUnderTest& tested, runner::Runner& runner, const Script& state) {
    constexpr std::size_t most_trials = 8;
    std::vector<std::string> listed;
    std::vector<Action> left_out;
    tested.branch(runner, state, [&](Playout& playout) {
        listed = playout.listed_commands();
        require_unchanged(runner, playout.step(), "commands");
        // An empty list leaves it to the frame.
        if (!listed.empty()) {
            left_out = offers_left_out(listed, playout.step().frame);
        }
    });
    for (const std::size_t index : spread(listed.size(), most_trials)) {
        if (const auto refusal = refusal_of(tested, runner, state, listed[index])) {
            throw Problem{fmt::format("It listed the command {}, and then refused it with {}.",
                                      in_quotes(listed[index]), in_quotes(*refusal)),
                          "Have commands() list a command only while input() takes it."};
        }
    }
    for (const std::size_t index : spread(left_out.size(), most_trials)) {
        if (!refusal_of(tested, runner, state, left_out[index].command)) {
            throw Problem{
                fmt::format("It left out the command {}, which its frame offers and it accepts.",
                            in_quotes(left_out[index].command)),
                "List every such command, or a search may miss the best. Answer one that "
                "does nothing with an error."};
        }
    }
}

void examine_hint(GameUnderTest& tested, runner::Runner& runner, const Script& state) {
    std::string command;
    tested.branch(runner, state, [&](Playout& playout) {
        command = runner.hint().command;
        require_unchanged(runner, playout.step(), "hint");
    });
    if (command.empty()) {
        return;
    }
    if (const auto refusal = refusal_of(tested, runner, state, command)) {
        throw Problem{fmt::format("Its hint was {}, which it then refused with {}.",
                                  in_quotes(command), in_quotes(*refusal)),
                      "Give a command that input() takes now, or else an empty one."};
    }
}

void examine_some_states(GameUnderTest& tested, Examine examine) {
    constexpr std::size_t states_a_run = 5;
    std::vector<Script> states = tested.waiting_states.scripts();
    for (const ReferenceRun& reference : tested.references) {
        for (const std::size_t turns : spread(reference.script.turns.size(), states_a_run)) {
            states.push_back(reference.script.first(turns));
        }
    }
    runner::Runner runner = tested.fresh_runner();
    for (const Script& state : states) {
        if (tested.has_time()) {
            examine(tested, runner, state);
        }
    }
    runner.close();
}

void examine_last_state(GameUnderTest& tested, const Script& plan, Examine examine) {
    runner::Runner runner = tested.fresh_runner();
    tested.start(runner, plan.setup).follow(plan);
    examine(tested, runner, Script{tested.played});
    runner.close();
}

}  // namespace

void check_choices(GameUnderTest& tested) {
    examine_some_states(tested, examine_choices);
}

void retry_choices(GameUnderTest& tested, const Script& plan) {
    examine_last_state(tested, plan, examine_choices);
}

void check_hint(GameUnderTest& tested) {
    examine_some_states(tested, examine_hint);
}

void retry_hint(GameUnderTest& tested, const Script& plan) {
    examine_last_state(tested, plan, examine_hint);
}

}  // namespace host::testing
