// What `simulate` loses to isolation, and gains from a second core.
#include "comparison.hpp"
#include "direct_play.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

namespace bench {
namespace {

/// Enough games of one kind to take about a second.
class Workload {
public:
    explicit Workload(std::string id) : id_{std::move(id)} {
        constexpr double wanted_milliseconds = 1000;
        double milliseconds = 0;
        while (milliseconds < wanted_milliseconds / 8) {
            games_ *= 2;
            const Clock::time_point start = Clock::now();
            play_directly(id_, seed, games_);
            milliseconds = milliseconds_since(start);
        }
        games_ = static_cast<std::uint64_t>(static_cast<double>(games_) * wanted_milliseconds /
                                            milliseconds);
        commands_ = play_directly(id_, seed, games_);
    }

    /// In millions of commands a second.
    [[nodiscard]] double direct_speed() const {
        const Clock::time_point start = Clock::now();
        play_directly(id_, seed, games_);
        return speed_since(start);
    }

    /// The same, from the start of the host to its exit.
    [[nodiscard]] double simulated_speed(int jobs) const {
        const Clock::time_point start = Clock::now();
        const test::Finished finished =
            scratch_.gamehost({"simulate", id_, "--json", "--seed", std::to_string(seed), "--games",
                               std::to_string(games_), "--jobs", std::to_string(jobs)});
        const double speed = speed_since(start);
        require(finished.status == 0, finished.err);
        require(nlohmann::json::parse(finished.out).at("commands") == commands_,
                "simulate did not play the same games of " + id_);
        return speed;
    }

private:
    static constexpr std::uint64_t seed = 1;

    [[nodiscard]] double speed_since(Clock::time_point start) const {
        return static_cast<double>(commands_) / milliseconds_since(start) / 1000;
    }

    std::string id_;
    std::uint64_t games_ = 16;
    std::uint64_t commands_ = 0;
    test::Scratch scratch_;
};

void simulate_on_one_core(benchmark::State& state, const std::string& id) {
    const Workload work{id};
    compare(state, {.unit = "M/s",
                    .ours = [&] { return work.simulated_speed(1); },
                    .baseline = [&] { return work.direct_speed(); },
                    .ratio_at_least = 0.7});
}

void simulate_on_two_cores(benchmark::State& state, const std::string& id) {
    const Workload work{id};
    compare(state, {.unit = "M/s",
                    .ours = [&] { return work.simulated_speed(2); },
                    .baseline = [&] { return work.simulated_speed(1); },
                    .ratio_at_least = 1.8});
}

[[maybe_unused]] const bool has_simulate_rows = [] {
    for (const auto& [row, measure] : {std::pair{"simulate_", &simulate_on_one_core},
                                       std::pair{"simulate_2_jobs_", &simulate_on_two_cores}}) {
        for (const std::string& id : test::bundled_games()) {
            benchmark::RegisterBenchmark((row + id).c_str(), measure, id)->Iterations(5);
        }
    }
    return true;
}();

}  // namespace
}  // namespace bench
