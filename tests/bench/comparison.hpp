// A figure beside its baseline. The two are sampled in turn, so that they meet the same noise.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace bench {

/// Takes one sample.
using Measure = std::function<double()>;

struct Comparison {
    std::string unit{};
    Measure ours{};
    Measure baseline{};
    /// What is wanted of ours divided by the baseline, or of ours itself, if anything is.
    std::optional<double> ratio_at_most{};
    std::optional<double> ratio_at_least{};
    std::optional<double> at_most{};
};

/// Samples both in each of the state's iterations, and reports their medians and the verdict.
void compare(benchmark::State& state, const Comparison& comparison);

using Clock = std::chrono::steady_clock;

inline double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

/// Throws unless `holds`, so that a run that went wrong is never taken for a quick one.
void require(bool holds, const std::string& what);

}  // namespace bench
