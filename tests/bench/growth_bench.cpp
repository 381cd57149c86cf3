// How costs grow with the number of games, of scores and of events.
#include "core/options.hpp"
#include "session/run.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

void list_300_games(benchmark::State& state) {
    const ManyGames games{test::built()};
    compare(state, {.unit = "ms",
                    .ours = [&] { return games.list(); },
                    .baseline =
                        [] {
                            return time_of({{"retroarch", "--version"}}, "RetroArch");
                        },
                    .ratio_at_most = 0.2});
}

void scores_of_a_million(benchmark::State& state) {
    static const Table large{test::built(), 1'000'000};
    static const Table small{test::built(), 1'000};
    compare(state, {.unit = "ms",
                    .ours = [&] { return large.show(); },
                    .baseline = [&] { return small.show(); },
                    .ratio_at_most = 2});
}

void compare_runs(benchmark::State& state, double (LongRun::*measure)() const) {
    static const LongRun large{test::built(), 100'000};
    static const LongRun small{test::built(), 10'000};
    compare(state, {.unit = "ms",
                    .ours = [&] { return (large.*measure)(); },
                    .baseline = [&] { return (small.*measure)(); },
                    .ratio_at_most = 11});
}

/// The example has no copy(), so an undo plays all of its commands again. It refuses each of these.
double time_undo_without_copy(int events) {
    host::runner::Runner runner{{test::built().runner()},
                                test::built().root / "examples" / "lighthouse.so"};
    host::recording::Recording recording = host::recording::begin_recording(
        runner.about(), host::parse_setup(runner.about(), {}), 1, std::nullopt);
    for (int event = 0; event < events; ++event) {
        recording.add({.text = "xyzzy"});
    }
    host::session::Run run{std::move(runner), std::move(recording)};
    const Clock::time_point start = Clock::now();
    run.apply({host::recording::RecordedEvent::Kind::undo});
    return milliseconds_since(start);
}

void undo_100000_events(benchmark::State& state) {
    compare(state, {.unit = "ms",
                    .ours = [] { return time_undo_without_copy(100'000); },
                    .baseline = [] { return time_undo_without_copy(10'000); },
                    .ratio_at_most = 11});
}

BENCHMARK(list_300_games)->Iterations(31);
BENCHMARK(scores_of_a_million)->Iterations(41);
BENCHMARK_CAPTURE(compare_runs, , &LongRun::resume)->Name("resume_100000_events")->Iterations(31);
BENCHMARK(undo_100000_events)->Iterations(31);
BENCHMARK_CAPTURE(compare_runs, , &LongRun::verify)->Name("verify_100000_events")->Iterations(31);

}  // namespace
}  // namespace bench
