// A run that was played alone in a fresh process. Other ways of playing it must give the same
// steps.
#pragma once

#include "runner/move.hpp"
#include "testing/script.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace host::testing {

struct ReferenceRun {
    static constexpr std::size_t most_bytes = std::size_t{8} << 20U;

    Script script{};
    /// Its steps, encoded as bytes. Once it is full, later steps are not kept.
    std::vector<std::string> steps{};
    std::size_t bytes = 0;
    std::string first_line_printed{};

    [[nodiscard]] bool is_full() const { return bytes >= most_bytes; }
    void add(const runner::Step& step);
    [[nodiscard]] runner::Step step_at(std::size_t index) const;

    /// How `step` differs from the one at `index`, as a clause. Empty if it does not, or if that
    /// one was not kept.
    [[nodiscard]] std::string difference(std::size_t index, const runner::Step& step) const;
};

/// At most `most` of the numbers below `count`, evenly spaced, with the first and the last.
std::vector<std::size_t> spread(std::size_t count, std::size_t most);

}  // namespace host::testing
