// What search costs for knowing no game, and how well the computer plays.
#include "comparison.hpp"
#include "search/games.hpp"
#include "search/match.hpp"
#include "sokoban_search.hpp"

#include <sys/resource.h>
#include <nlohmann/json.hpp>

namespace bench {
namespace {

using host::runner::Strength;

/// No win lies among its first ten million states.
constexpr std::string_view large_level =
    "###########\n"
    "#       ..#\n"
    "# $ $ $   #\n"
    "#    #   .#\n"
    "# $ $ $  .#\n"
    "#@    #  .#\n"
    "#        .#\n"
    "###########\n";
constexpr std::size_t many_states = 10'000'000;
constexpr double mebibyte = 1U << 20U;

void solve_large_level(const test::Scratch& scratch) {
    test::write_text(scratch / "large.xsb", large_level);
    const test::Finished finished =
        scratch.gamehost({"solve", "sokoban", "--set", "pack=large.xsb", "--json", "--states",
                          std::to_string(many_states)});
    require(nlohmann::json::parse(finished.out).at("states") == many_states, finished.err);
}

double millions_of_states_a_second(const std::function<void()>& search) {
    const Clock::time_point start = Clock::now();
    search();
    return many_states / milliseconds_since(start) / 1000;
}

void solve_sokoban(benchmark::State& state) {
    const test::Scratch scratch;
    const auto search_directly = [] {
        require(SokobanSearch{large_level}.search(many_states) == many_states, "too few states");
    };
    compare(
        state,
        {.unit = "M/s",
         .ours = [&] { return millions_of_states_a_second([&] { solve_large_level(scratch); }); },
         .baseline = [&] { return millions_of_states_a_second(search_directly); },
         .ratio_at_least = 0.5});
}

void solve_sokoban_memory(benchmark::State& state) {
    const auto ours = [] {
        solve_large_level(test::Scratch{});
        // This is the peak of the largest process so far, and no other comes near that runner.
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_maxrss) / 1024;
    };
    const auto baseline = [] {
        SokobanSearch direct{large_level};
        direct.search(many_states);
        return static_cast<double>(direct.bytes()) / mebibyte;
    };
    compare(state, {.unit = "MiB", .ours = ours, .baseline = baseline, .at_most = 1024});
}

double speed_of_simulation(const test::Path& library, int games) {
    const Clock::time_point start = Clock::now();
    const test::Finished finished =
        test::Scratch{}.gamehost({"simulate", host::to_text(library), "--json", "--seed", "1",
                                  "--jobs", "1", "--games", std::to_string(games)});
    const double milliseconds = milliseconds_since(start);
    require(finished.status == 0, finished.err);
    return nlohmann::json::parse(finished.out).at("commands").get<double>() / milliseconds / 1000;
}

void simulate_four_with_commands(benchmark::State& state) {
    const test::Path withheld = test::built().root / "tests/bench/four_without_commands.so";
    compare(state,
            {.unit = "M/s",
             .ours = [] { return speed_of_simulation(test::bundled_library("four"), 500'000); },
             .baseline = [&] { return speed_of_simulation(withheld, 20'000); },
             .ratio_at_least = 4});
}

host::runner::Runner load_four() {
    return {{test::built().runner()}, test::bundled_library("four")};
}

/// The first move is the slowest, since nothing can be proved yet.
void hard_move(benchmark::State& state) {
    const host::runner::Searcher searcher{load_four()};
    const auto time_at = [&](Strength strength) {
        const Clock::time_point start = Clock::now();
        require(!searcher.choose_move({}, strength).empty(), "no move");
        return milliseconds_since(start);
    };
    compare(state, {.unit = "ms",
                    .ours = [&] { return time_at(Strength::hard); },
                    .baseline = [&] { return time_at(Strength::medium); },
                    .at_most = 1000});
}

/// The games are seeded, so one match says all.
void match(benchmark::State& state, Strength strength, std::optional<Strength> rival, int least) {
    host::runner::Runner four = load_four();
    int wins = 0;
    while (state.KeepRunning()) {
        wins = test::wins_in_match(four, strength, rival, 100);
    }
    state.SetLabel(fmt::format("{:>9} {:<30}at least {}: {}", wins, "wins of 100", least,
                               wins >= least ? "met" : "MISSED"));
}

BENCHMARK(solve_sokoban)->Iterations(5);
BENCHMARK(solve_sokoban_memory)->Iterations(1);
BENCHMARK(simulate_four_with_commands)->Iterations(5);
BENCHMARK(hard_move)->Iterations(5);
BENCHMARK_CAPTURE(match, easy_against_random, Strength::easy, std::nullopt, 80)->Iterations(1);
BENCHMARK_CAPTURE(match, medium_against_easy, Strength::medium, Strength::easy, 70)->Iterations(1);
BENCHMARK_CAPTURE(match, hard_against_medium, Strength::hard, Strength::medium, 70)->Iterations(1);

}  // namespace
}  // namespace bench
