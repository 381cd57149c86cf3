#include "testing/waiting_states.hpp"

#include "testing/playout.hpp"

#include <string>
#include <utility>

namespace host::testing {
namespace {

constexpr std::size_t most_states = 32;

}  // namespace

WaitingStates::WaitingStates(std::span<const ReferenceRun> references) {
    std::vector<Script> found;
    for (const ReferenceRun& reference : references) {
        for (std::size_t turns = 0; turns <= reference.script.turns.size(); ++turns) {
            Script script = reference.script.first(turns);
            if (script.steps() < reference.steps.size() &&
                is_new(reference.step_at(script.steps()))) {
                found.push_back(std::move(script));
            }
        }
    }
    for (const std::size_t index : spread(found.size(), most_states / 2)) {
        scripts_.push_back(std::move(found[index]));
    }
}

void WaitingStates::add(const Script& script, const runner::Step& step) {
    if (scripts_.size() < most_states && is_new(step)) {
        scripts_.push_back(script);
    }
}

bool WaitingStates::is_new(const runner::Step& step) {
    std::string choices(1, static_cast<char>(asked_by(step.frame)));
    for (const Action& action : step.frame.actions) {
        choices.append(action.command).push_back('\n');
    }
    return step.next.waits() && choices_seen_.insert(std::hash<std::string>{}(choices)).second;
}

}  // namespace host::testing
