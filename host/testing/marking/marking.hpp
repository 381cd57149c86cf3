// Plays every case to every library, several at once, and compares what they print.
#pragma once

#include "testing/marking/cases.hpp"
#include "testing/marking/difference.hpp"
#include "testing/marking/libraries.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace host::testing {

/// For the libraries times the cases.
inline constexpr std::size_t most_marks = 1'000'000;

/// What came of playing one case's input.
struct Transcript {
    /// The start of the plain output: all of it, unless it is far longer than was expected.
    std::string output{};
    /// How many lines of the input were read. Coming to its end counts as one more.
    std::size_t lines_read = 0;
    /// Why the game could not be played to its end, in sentences. Empty if it could.
    std::string problem{};
    bool has_timed_out = false;
    /// The first line that the game wrote to its own standard output or error.
    std::string printed{};
};

/// A library's result on one case.
struct Mark {
    /// As in Transcript. With a problem, the output is not compared.
    std::string problem{};
    std::size_t lines_read = 0;
    std::optional<Difference> difference{};
    /// Kept only with a difference, which it may explain.
    std::string printed{};

    [[nodiscard]] bool has_passed() const { return problem.empty() && !difference; }
};

struct MarkedLibrary {
    NamedLibrary library{};
    /// One for each case, in their order.
    std::vector<Mark> marks{};

    [[nodiscard]] std::size_t passed() const;
};

struct MarkingPlan {
    std::vector<Case> cases{};
    std::vector<NamedLibrary> libraries{};
    runner::Launch launch{};
    unsigned jobs = 1;
    /// Plays a case in a runner that has played nothing. Several threads call it at once.
    std::function<Transcript(catalog::Loaded, const Case&)> play{};
};

/// The thread that calls mark() calls these.
struct MarkingObserver {
    /// Given the number of marks so far, at least a few times a second.
    std::function<void(std::uint64_t)> show_progress{};
    /// Given each library once its marks are complete. They come in order, except that those which
    /// timed out in a case come after the others.
    std::function<void(const MarkedLibrary&)> show_library{};
};

/// Returns the libraries in the order of the plan. Throws only for what is no library's fault.
std::vector<MarkedLibrary> mark(const MarkingPlan& plan, const MarkingObserver& observer);

}  // namespace host::testing
