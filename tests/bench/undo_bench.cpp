// Undo in a game that has copy(), at 100,000 moves and at 100. It is timed by the processor, in the
// host and in the runner together, and includes writing the save.
#include "comparison.hpp"
#include "session/resume.hpp"
#include "session/start.hpp"
#include "support/scratch.hpp"

#include <ctime>
#include <string>
#include <vector>

namespace bench {
namespace {

using host::session::LiveRun;

/// The milliseconds that this process and `runners`, which are folders in /proc, have run for.
double processor_time(const std::vector<test::Path>& runners) {
    double milliseconds = 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    for (const test::Path& runner : runners) {
        milliseconds += std::stod(test::read_text(runner / "schedstat")) / 1e6;
    }
    return milliseconds;
}

/// A save of Sokoban, whose player has been pacing along a corridor.
class Pacing {
public:
    explicit Pacing(int moves) : moves_{moves} {
        const LiveRun run =
            start_run(session_, {.game = "sokoban",
                                 .settings = host::Settings{{"level", 1}},
                                 .files = {{"pack", "#######\n#@  $.#\n#######\n"}}});
        host::recording::Recording recording = run.run().recording();
        for (int move = 0; move < moves; ++move) {
            recording.add({.text = move % 2 == 0 ? "r" : "l"});
        }
        lines_ = to_lines(recording);
    }

    /// The mean time of so many undos in a row, just after a resume.
    double time_undos(int count) {
        const host::recording::SaveFile save{session_.data.saves() / "sokoban.pacing.jsonl"};
        test::write_text(save.path, lines_);
        LiveRun run = resume_save(session_, save);
        run.begin(host::runner::Timer::absent);
        const auto runners = test::processes_naming(host::to_text(test::built().runner()));
        require(runners.size() == 1, "there should be one runner");
        const double start = processor_time(runners);
        for (int undo = 0; undo < count; ++undo) {
            for (run.undo(); run.turn() == LiveRun::Turn::rewind;) {
                run.continue_rewind();
            }
        }
        const double taken = processor_time(runners) - start;
        require(run.run().step().score.value == moves_ - count, "the moves were not taken back");
        return taken / count;
    }

private:
    int moves_;
    test::Scratch scratch_;
    host::session::Session session_{
        scratch_.data(), {{{test::built().games()}}, {test::built().runner()}, std::nullopt}};
    std::string lines_;
};

void compare_undos(benchmark::State& state, int in_long_run, int in_short_run) {
    Pacing long_run{100'000};
    Pacing short_run{100};
    compare(state, {.unit = "ms",
                    .ours = [&] { return long_run.time_undos(in_long_run); },
                    .baseline = [&] { return short_run.time_undos(in_short_run); },
                    .ratio_at_most = 2});
}

BENCHMARK_CAPTURE(compare_undos, , 1, 1)->Name("quick_undo_after_resume")->Iterations(11);
BENCHMARK_CAPTURE(compare_undos, , 10'000, 100)->Name("quick_undo_10000_in_a_row")->Iterations(3);

}  // namespace
}  // namespace bench
