#include "testing/simulation.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "testing/playout.hpp"

#include <algorithm>
#include <exception>
#include <future>
#include <mutex>
#include <span>
#include <stop_token>
#include <vector>

namespace host::testing {
namespace {

using namespace std::chrono_literals;

/// Hands out runs in order, and adds up what comes back. Any thread may use it.
class SharedWork {
public:
    explicit SharedWork(const SimulationPlan& plan) : plan_{plan} {}

    /// The next runs: `wanted` of them, or fewer near the end, so that the jobs finish together.
    std::optional<runner::RandomRuns> claim(std::uint32_t wanted) {
        const std::scoped_lock lock{mutex_};
        if (next_ == plan_.games || fault_) {
            return std::nullopt;
        }
        const std::uint64_t share = (plan_.games - next_) / (std::uint64_t{2} * plan_.jobs);
        const auto games = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(share, 1, wanted));
        return runner::RandomRuns{std::exchange(next_, next_ + games), games};
    }

    void add(std::span<const runner::RunResult> results) {
        const std::scoped_lock lock{mutex_};
        for (const runner::RunResult& result : results) {
            ++statistics_.outcomes.at(static_cast<std::size_t>(result.outcome));
            statistics_.scores.add(result.score);
            statistics_.lengths.add(result.commands);
            statistics_.commands += result.commands;
        }
    }

    /// All earlier runs have been claimed and will be played to their end, so the earliest fault is
    /// found whatever the number of jobs.
    void add(const runner::SimulationFault& fault) {
        const std::scoped_lock lock{mutex_};
        if (!fault_ || fault.run_number < fault_->run_number) {
            fault_ = fault;
        }
    }

    void note_unrepeatable() {
        const std::scoped_lock lock{mutex_};
        statistics_.is_repeatable = false;
    }

    [[nodiscard]] std::uint64_t games_done() const {
        const std::scoped_lock lock{mutex_};
        return statistics_.games();
    }

    /// Once the jobs have ended.
    Statistics close() {
        if (fault_) {
            throw runner::SimulationFault{*fault_};
        }
        return std::move(statistics_);
    }

private:
    const SimulationPlan& plan_;
    mutable std::mutex mutex_;
    std::uint64_t next_ = 0;
    Statistics statistics_;
    std::optional<runner::SimulationFault> fault_;
};

void play_claims(runner::Runner& runner, const Setup& setup, SharedWork& work) {
    // Long enough to make a round trip cheap, and short enough for a smooth progress bar.
    constexpr auto batch_time = 40ms;
    std::uint32_t wanted = 1;
    runner::RandomRuns last_runs;
    std::vector<runner::RunResult> results;
    while (const auto runs = work.claim(wanted)) {
        const Clock::time_point start = Clock::now();
        last_runs = *runs;
        results = runner.simulate(setup, last_runs);
        work.add(results);
        wanted = Clock::now() - start < batch_time
                     ? std::min(2 * runs->count, runner::RandomRuns::max_count)
                     : std::max(runs->count / 2, 1U);
    }
    // A process for each run would be a hundred times as slow. So they share one, and the last is
    // played again alone, to see whether the others left anything behind that matters.
    if (!results.empty() &&
        runner.fresh().simulate(setup, {last_runs.first + last_runs.count - 1, 1}).back() !=
            results.back()) {
        work.note_unrepeatable();
    }
}

void run_job(const runner::Launch& launch, const catalog::Game& game, const Setup& setup,
             SharedWork& work) {
    try {
        runner::Runner runner{launch, game.library};
        if (runner.about() != game.about) {
            throw PluginError{Advice{AdviceKind::check_changing_game},
                              "{} no longer describes the same game.",
                              safe_line(to_text(game.library))};
        }
        play_claims(runner, setup, work);
        runner.close();
    } catch (const runner::SimulationFault& fault) {
        work.add(fault);
    } catch (const runner::Cancelled&) {
        return;
    }
}

/// Threads that each drive a runner. They are told to stop before they are waited for.
struct Jobs {
    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    Jobs(Jobs&&) = delete;
    Jobs& operator=(Jobs&&) = delete;
    ~Jobs() { stop.request_stop(); }

    std::stop_source stop;
    std::vector<std::future<void>> running;
};

}  // namespace

Statistics simulate(const runner::Launch& launch, const catalog::Game& game,
                    const SimulationPlan& plan, const std::function<bool(std::uint64_t)>& go_on) {
    const Clock::time_point start = Clock::now();
    SharedWork work{plan};
    Jobs jobs;
    runner::Launch stoppable = launch;
    stoppable.stop = jobs.stop.get_token();
    while (jobs.running.size() < plan.jobs) {
        jobs.running.push_back(std::async(std::launch::async, [&, stoppable] {
            try {
                run_job(stoppable, game, plan.setup, work);
            } catch (...) {
                // The simulation will end in this error, so the others' work would be wasted.
                jobs.stop.request_stop();
                throw;
            }
        }));
    }
    for (std::future<void>& job : jobs.running) {
        while (job.wait_for(50ms) == std::future_status::timeout) {
            if (!go_on(work.games_done())) {
                jobs.stop.request_stop();
            }
        }
        job.get();
    }
    Statistics statistics = work.close();
    statistics.elapsed = Clock::now() - start;
    return statistics;
}

std::optional<recording::Recording> reproduce(const runner::Launch& launch,
                                              const catalog::Game& game, const Setup& setup) {
    Script played{setup};
    runner::Runner runner{launch, game.library};
    try {
        Playout{runner, played}.play_at_random(
            [&] { return played.turns.size() >= limits::simulated_commands; });
        runner.close();
        return std::nullopt;
    } catch (const runner::Fault&) {
        return to_recording(game.about, played);
    }
}

}  // namespace host::testing
