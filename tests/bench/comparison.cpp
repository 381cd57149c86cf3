#include "comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace bench {
namespace {

double median_of(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

std::string verdict_on(const Comparison& comparison, double ours, double ratio) {
    const auto word = [](bool is_met) { return is_met ? "met" : "MISSED"; };
    if (const auto most = comparison.ratio_at_most) {
        return fmt::format("at most {}x: {}", *most, word(ratio <= *most));
    }
    if (const auto least = comparison.ratio_at_least) {
        return fmt::format("at least {}x: {}", *least, word(ratio >= *least));
    }
    if (const auto most = comparison.at_most) {
        return fmt::format("at most {} {}: {}", *most, comparison.unit, word(ours <= *most));
    }
    return "none";
}

}  // namespace

void compare(benchmark::State& state, const Comparison& comparison) {
    // The first of each warms the caches.
    comparison.ours();
    comparison.baseline();
    std::vector<double> our_samples;
    std::vector<double> baseline_samples;
    while (state.KeepRunning()) {
        our_samples.push_back(comparison.ours());
        baseline_samples.push_back(comparison.baseline());
    }
    const double ours = median_of(our_samples);
    const double baseline = median_of(baseline_samples);
    state.counters = {{"ours", ours}, {"baseline", baseline}, {"ratio", ours / baseline}};
    state.SetLabel(fmt::format("{:>9.3f} {:<4} {:>9.3f} {:<4} {:>6.2f}x  {}", ours, comparison.unit,
                               baseline, comparison.unit, ours / baseline,
                               verdict_on(comparison, ours, ours / baseline)));
}

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error{"a benchmark went wrong: " + what};
    }
}

}  // namespace bench
