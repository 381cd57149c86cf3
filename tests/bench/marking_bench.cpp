// What `test` saves over a shell loop that runs `play` for each library and case.
#include "comparison.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>
#include <gamehost/gamehost.hpp>

#include <sys/resource.h>

#include <array>

namespace bench {
namespace {

/// The loop marks a group at a time, since a program that takes a minute is taken to be stuck.
constexpr int groups = 5;

/// Thirty copies of Asteroids, and sixty cases of about thirty commands.
class Assignment {
public:
    Assignment() {
        const std::string library = test::read_text(test::built().games() / "asteroids.so");
        for (int student = 0; student < 30; ++student) {
            test::write_text(scratch_ / fmt::format("class/{}/{}.so", student % groups, student),
                             library);
        }
        constexpr std::array commands{"left", "right", "fire"};
        gamehost::Random random{1};
        for (int number = 0; number < 60; ++number) {
            std::string input = fmt::format("{}\n{}\n{}\n", random.between(2, 5),
                                            random.between(4, 8), random.between(2, 5));
            for (int turn = 0; turn < 30; ++turn) {
                input += fmt::format("{}\n",
                                     commands.at(static_cast<std::size_t>(random.between(0, 2))));
            }
            const test::Finished played =
                scratch_.gamehost({"play", "asteroids", "--no-store", "--seed", "1"}, input);
            require(played.status == 0, played.err);
            test::write_text(scratch_ / fmt::format("cases/{}.in", number), input);
            test::write_text(scratch_ / fmt::format("cases/{}.out", number), played.out);
        }
    }

    void mark_with_test() const { run_script("gamehost test cases class --jobs 2"); }

    void mark_with_loop() const {
        for (int group = 0; group < groups; ++group) {
            run_script(fmt::format("ls class/{}/*.so", group) + R"( | xargs -P 2 -n 1 sh -ec '
                for input in cases/*.in; do
                    gamehost play "$0" --no-store --seed 1 <"$input" | cmp -s - "${input%.in}.out"
                done')");
        }
    }

private:
    void run_script(const std::string& script) const {
        test::Command command = scratch_.command({});
        command.words = {"sh", "-ec", script};
        const test::Finished finished = test::run(command);
        require(finished.status == 0, finished.out + finished.err);
    }

    test::Scratch scratch_;
};

double wall_seconds() {
    return milliseconds_since({}) / 1000;
}

/// The processor time of the processes that have been started and have ended.
double processor_seconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void mark_a_class(benchmark::State& state, double (*seconds)()) {
    const Assignment assignment;
    const auto timed = [&](void (Assignment::*mark)() const) {
        const double start = seconds();
        (assignment.*mark)();
        return seconds() - start;
    };
    compare(state, {.unit = "s",
                    .ours = [&] { return timed(&Assignment::mark_with_test); },
                    .baseline = [&] { return timed(&Assignment::mark_with_loop); },
                    .ratio_at_most = 0.5});
}

[[maybe_unused]] const bool has_marking_rows = [] {
    benchmark::RegisterBenchmark("marking", mark_a_class, wall_seconds)->Iterations(3);
    benchmark::RegisterBenchmark("marking_processor_time", mark_a_class, processor_seconds)
        ->Iterations(1);
    return true;
}();

}  // namespace
}  // namespace bench
