#include "trials/situations.hpp"

#include "trials/playout.hpp"

#include <string>
#include <utility>

namespace host::trials {
namespace {

constexpr std::size_t most_situations = 32;

}  // namespace

Situations::Situations(std::span<const Sample> samples) {
    std::vector<Script> found;
    for (const Sample& sample : samples) {
        for (std::size_t turns = 0; turns <= sample.script.turns.size(); ++turns) {
            Script script = sample.script.first(turns);
            if (script.steps() < sample.steps.size() && is_new(sample.step_at(script.steps()))) {
                found.push_back(std::move(script));
            }
        }
    }
    for (const std::size_t index : spread(found.size(), most_situations / 2)) {
        scripts_.push_back(std::move(found[index]));
    }
}

void Situations::add(const Script& script, const runner::Step& step) {
    if (scripts_.size() < most_situations && is_new(step)) {
        scripts_.push_back(script);
    }
}

bool Situations::is_new(const runner::Step& step) {
    std::string offer(1, static_cast<char>(asked_by(step.frame)));
    for (const Action& action : step.frame.actions) {
        offer.append(action.command).push_back('\n');
    }
    return step.next.waits() && offers_seen_.insert(std::hash<std::string>{}(offer)).second;
}

}  // namespace host::trials
