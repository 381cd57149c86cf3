// A few states in which a game waits, no two of which offer the same: a menu, a question, a move.
#pragma once

#include "runner/move.hpp"
#include "trials/sample.hpp"
#include "trials/script.hpp"

#include <cstddef>
#include <set>
#include <span>
#include <vector>

namespace host::trials {

class Situations {
public:
    Situations() = default;

    /// Those of `samples`. They leave room for others that random play does not reach.
    explicit Situations(std::span<const Sample> samples);

    /// Keeps `script`, which ends in `step`, if that is new and there is room.
    void add(const Script& script, const runner::Step& step);

    [[nodiscard]] const std::vector<Script>& scripts() const { return scripts_; }

private:
    bool is_new(const runner::Step& step);

    std::vector<Script> scripts_;
    /// Hashes.
    std::set<std::size_t> offers_seen_;
};

}  // namespace host::trials
