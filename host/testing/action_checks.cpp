// Whether a game honours what its frames offer.
#include "core/keys.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "runner/offered_commands.hpp"
#include "testing/checks.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace host::testing {
namespace {

/// The host sends a command as it has mended it, which is not what the game listed.
void check_wording(const Frame& frame) {
    for (const OpenAction& open_action : actions_and_clicks(frame)) {
        check_text(open_action.action->command, "an action's command");
        check_text(open_action.action->label, "an action's label");
    }
}

void check_keys(const Frame& frame) {
    std::map<std::string, OpenAction> owners;
    for (const OpenAction& open_action : actions_and_clicks(frame)) {
        const Action& action = *open_action.action;
        for (const std::string& key : split(action.keys, ' ')) {
            if (key.empty()) {
                continue;
            }
            if (!parse_key(key)) {
                throw Problem{fmt::format("The action {} has the key {}, which no game can have.",
                                          in_quotes(action.command), in_quotes(key)),
                              "Use a single character other than ?, or one of the names that "
                              "gamehost.h lists for gh_action.keys, in lower case."};
            }
            // The cursor is on one board at a time, so the clicks of two boards may share a key.
            const auto [owner, board] = owners.emplace(key, open_action).first->second;
            if (owner->command != action.command &&
                (board == nullptr || board == open_action.board)) {
                throw Problem{fmt::format("The actions {} and {} both have the key {}.",
                                          in_quotes(owner->command), in_quotes(action.command),
                                          in_quotes(key)),
                              "Give a key to one action at a time."};
            }
        }
    }
}

/// Follows a game, and throws if it does not honour what its frames offer.
class ActionChecker {
public:
    explicit ActionChecker(const Script& played) : played_{played} {}

    void see(const runner::Step& step) {
        if (played_.turns.size() > turns_) {
            turns_ = played_.turns.size();
            taken_ = action_for(played_.turns.back().input);
            if (taken_ && !taken_->refusable) {
                check_acceptance(*taken_, step.frame);
            }
        }
        if (taken_ && !taken_->quits && !taken_->hidden && step.score.outcome == Outcome::quit) {
            throw Problem{
                fmt::format("The action {} ended the game, which was neither won nor lost.",
                            in_quotes(taken_->command)),
                "Have score() report won, lost or draw once the game is over or, if the action "
                "gives the game up, mark it as one that quits."};
        }
        check_wording(step.frame);
        check_keys(step.frame);
        offered_ = step.frame.actions;
    }

private:
    [[nodiscard]] std::optional<Action> action_for(const recording::RecordedEvent& input) const {
        const auto found = std::ranges::find(offered_, input.text, &Action::command);
        const bool is_listed =
            input.kind == recording::RecordedEvent::Kind::command && found != offered_.end();
        return is_listed ? std::optional{*found} : std::nullopt;
    }

    static void check_acceptance(const Action& action, const Frame& answer) {
        if (const Text* error = runner::refusal_in(answer)) {
            throw Problem{fmt::format("It listed the action {}, and then refused it with {}.",
                                      in_quotes(action.command),
                                      in_quotes(split(error->lines, '\n').front())),
                          "List an action only while input() takes it, or mark it as refusable. "
                          "Show an error only for the latest command."};
        }
    }

    const Script& played_;
    std::size_t turns_ = 0;
    std::vector<Action> offered_;
    std::optional<Action> taken_;
};

/// Takes each action of one state, hidden and quitting ones too, and notes where that leads.
void try_actions(GameUnderTest& tested, runner::Runner& runner, const Script& state) {
    constexpr std::size_t most_actions = 64;
    std::vector<Action> actions;
    tested.branch(runner, state, [&](Playout& playout) { actions = playout.step().frame.actions; });
    for (const std::size_t index : spread(actions.size(), most_actions)) {
        ActionChecker checker{tested.played};
        const auto take = [&](Playout& playout) {
            playout.type(actions[index].command);
            tested.waiting_states.add(tested.played, playout.step());
        };
        tested.branch(runner, state, take, [&](const runner::Step& step) { checker.see(step); });
    }
}

}  // namespace

void check_actions(GameUnderTest& tested) {
    for (const ReferenceRun& reference : tested.references) {
        if (tested.has_time()) {
            retry_actions(tested, reference.script);
        }
    }
    runner::Runner runner = tested.fresh_runner();
    // The list grows meanwhile.
    const std::vector<Script>& states = tested.waiting_states.scripts();
    for (std::size_t index = 0; index < states.size() && tested.has_time(); ++index) {
        try_actions(tested, runner, Script{states[index]});
    }
    runner.close();
}

void retry_actions(GameUnderTest& tested, const Script& plan) {
    runner::Runner runner = tested.fresh_runner();
    ActionChecker checker{tested.played};
    const auto see = [&](const runner::Step& step) { checker.see(step); };
    tested.start(runner, plan.setup, see).follow(plan);
    runner.close();
}

}  // namespace host::testing
