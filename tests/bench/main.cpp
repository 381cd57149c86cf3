// Runs the benchmarks, and prints a line for each comparison.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstdio>
#include <iostream>

namespace {

class ComparisonReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&std::cout, context);
        fmt::print("\n{:<34} {:>9} {:>14} {:>12}  target\n", "", "ours", "baseline", "ratio");
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            fmt::print("{:<34} {}\n", run.run_name.function_name, run.report_label);
        }
        std::fflush(stdout);
    }
};

}  // namespace

int main(int argc, char** argv) {
    try {
        benchmark::Initialize(&argc, argv);
        if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
            return 2;
        }
        ComparisonReporter reporter;
        return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
