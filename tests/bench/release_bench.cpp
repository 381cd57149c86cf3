// Commands on large data folders, beside release 1.0.0.
#include "workloads.hpp"

#include <functional>

namespace bench {
namespace {

/// "No slower", with room for noise.
constexpr double same_speed = 1.05;

/// `sizes` are for the constructor of the workload.
template <typename Workload, typename... Sizes>
void compare_releases(benchmark::State& state, double (Workload::*measure)() const,
                      Sizes... sizes) {
    const Workload ours{test::built(), sizes...};
    const Workload first{first_release(), sizes...};
    compare(state, {.unit = "ms",
                    .ours = [&] { return std::invoke(measure, ours); },
                    .baseline = [&] { return std::invoke(measure, first); },
                    .ratio_at_most = same_speed});
}

BENCHMARK_CAPTURE(compare_releases, , &ManyGames::list)->Name("list_300_games")->Iterations(61);
BENCHMARK_CAPTURE(compare_releases, , &Table::show, 100'000)->Name("top_ten")->Iterations(101);
BENCHMARK_CAPTURE(compare_releases, , &LongRun::resume, 100'000)
    ->Name("resume_100000_events")
    ->Iterations(15);
BENCHMARK_CAPTURE(compare_releases, , &LongRun::verify, 100'000)
    ->Name("verify_100000_events")
    ->Iterations(15);
BENCHMARK_CAPTURE(compare_releases, , &ShortRuns::verify, 300)
    ->Name("verify_300_short_scores")
    ->Iterations(7);

}  // namespace
}  // namespace bench
