// A few states in which a game waits, each with different choices: a menu, a question, a move.
#pragma once

#include "runner/move.hpp"
#include "testing/reference_run.hpp"
#include "testing/script.hpp"

#include <cstddef>
#include <set>
#include <span>
#include <vector>

namespace host::testing {

class WaitingStates {
public:
    WaitingStates() = default;

    /// Takes some from `references`, and leaves room for others that random play does not reach.
    explicit WaitingStates(std::span<const ReferenceRun> references);

    /// Keeps `script`, which ends in `step`, if that is new and there is room.
    void add(const Script& script, const runner::Step& step);

    [[nodiscard]] const std::vector<Script>& scripts() const { return scripts_; }

private:
    bool is_new(const runner::Step& step);

    std::vector<Script> scripts_;
    /// A hash of what each state asks for and of its actions.
    std::set<std::size_t> choices_seen_;
};

}  // namespace host::testing
