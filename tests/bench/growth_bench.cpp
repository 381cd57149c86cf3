// How costs grow with the number of games, of scores and of events.
#include "comparison.hpp"
#include "core/options.hpp"
#include "recording/format.hpp"
#include "session/run.hpp"
#include "support/gridworld_walk.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>
#include <gamehost/random.hpp>

#include <memory>

namespace bench {
namespace {

/// How long a command takes, which has to succeed and to print `sign`.
double time_of(const test::Command& command, const std::string& sign, std::string_view input = {}) {
    const Clock::time_point start = Clock::now();
    const test::Finished finished = test::run(command, input);
    const double milliseconds = milliseconds_since(start);
    require(finished.status == 0 && (finished.out + finished.err).find(sign) != std::string::npos,
            command.words.back() + ": " + finished.err);
    return milliseconds;
}

void list_300_games(benchmark::State& state) {
    const test::Scratch scratch;
    const std::string snake = test::read_text(test::built().games() / "snake.so");
    for (auto number = test::bundled_games().size(); number < 300; ++number) {
        // A copy of Snake under another id of the same length.
        const std::string id = fmt::format("g{:04}", number);
        test::write_text(scratch.data().plugins() / (id + ".so"),
                         test::replaced(snake, "snake", id));
    }
    compare(state, {.unit = "ms",
                    .ours = [&] { return time_of(scratch.command({"list"}), "\ng0299 "); },
                    .baseline =
                        [] {
                            return time_of({{"retroarch", "--version"}}, "RetroArch");
                        },
                    .ratio_at_most = 0.2});
}

/// A data folder with many scores of GridWorld, spread so widely that few are equal.
class Table {
public:
    explicit Table(int count) {
        gamehost::Random random{1};
        std::string lines;
        for (int number = 0; number < count; ++number) {
            lines += fmt::format("player {}\t{}\n", number % 500, random.between(-count, count));
        }
        test::write_text(scratch_ / "old.txt", lines);
        time_of(scratch_.command({"import", "gridworld", "old.txt"}), "Imported");
    }

    [[nodiscard]] double show() const {
        return time_of(scratch_.command({"scores", "gridworld"}), "  10  player");
    }

private:
    test::Scratch scratch_;
};

void scores_of_a_million(benchmark::State& state) {
    static const Table large{1'000'000};
    static const Table small{1'000};
    compare(state, {.unit = "ms",
                    .ours = [&] { return large.show(); },
                    .baseline = [&] { return small.show(); },
                    .ratio_at_most = 2});
}

/// A save of GridWorld, whose player has been pacing at the entrance. Each move is two events.
class LongRun {
public:
    explicit LongRun(int events) {
        std::string pacing;
        for (int event = 0; event < events; event += 4) {
            pacing += "N\nS\n";
        }
        time_of(scratch_.command({"play", "gridworld", "--record", "run.jsonl"}), ": rank ",
                pacing + test::GridWorldWalk::winning_walk);
        recording_ = host::recording::parse_recording(test::read_text(scratch_ / "run.jsonl"));
        while (std::ssize(recording_.events) > events) {
            recording_.events.pop_back();
        }
        recording_.header.run_id = "unfinished";
        test::write_text(scratch_.data().saves() / "gridworld.unfinished.jsonl",
                         to_lines(recording_));
    }

    [[nodiscard]] double resume() const {
        const Clock::time_point start = Clock::now();
        test::Process host{scratch_.command({"resume"})};
        host.await_output("You can move N:> ");
        return milliseconds_since(start);
    }

    [[nodiscard]] double verify() const {
        return time_of(scratch_.command({"verify"}), " 1 verified");
    }

private:
    test::Scratch scratch_;
    host::recording::Recording recording_;
};

void compare_runs(benchmark::State& state, double (LongRun::*measure)() const) {
    static const LongRun large{100'000};
    static const LongRun small{10'000};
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
