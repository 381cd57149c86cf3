#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "cli/progress.hpp"
#include "cli/test/play_case.hpp"
#include "cli/test/report.hpp"
#include "core/limits.hpp"
#include "platform/environment.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host::cli {
namespace {

testing::MarkingPlan read_marking_plan(const Arguments& arguments, Context& context) {
    const session::Plan run{.assignments = read_assignments(arguments),
                            .seed = read_seed(arguments).value_or(1),
                            .is_stored = false};
    testing::MarkingPlan plan{
        .launch = context.catalog.launch(),
        .jobs = static_cast<unsigned>(
            arguments.number("jobs", 1, limits::jobs)
                .value_or(std::min<std::uint64_t>(platform::processor_count(), limits::jobs))),
        .play = [&context, run](catalog::Loaded game, const testing::Case& played) {
            return play_case(context, run, std::move(game), played);
        }};
    plan.cases = testing::read_cases(to_path(arguments.operands[0]));

    // Nothing is stored, not even a log or what is known of a library.
    plan.launch.log_folder.reset();
    catalog::Catalog catalog{context.catalog.folders(), plan.launch, std::nullopt};
    testing::FoundLibraries found = testing::find_libraries(
        {arguments.operands.begin() + 1, arguments.operands.end()}, catalog);
    // Work that was handed in under the wrong name, or did not build, must not drop out unnoticed.
    if (!found.passed_over.empty()) {
        say("gamehost: " + passed_over_as_text(found.passed_over));
    }
    plan.libraries = std::move(found.libraries);
    if (plan.libraries.size() * plan.cases.size() > testing::most_marks) {
        throw Error{"{} libraries by {} cases is more than the limit of {} marks.",
                    plan.libraries.size(), plan.cases.size(), testing::most_marks};
    }
    return plan;
}

Exit run_test(const Arguments& arguments, Context& context) {
    arguments.forbid_together("json", "csv");
    const testing::MarkingPlan plan = read_marking_plan(arguments, context);
    const bool is_text = !arguments.has("json") && !arguments.has("csv");
    const MarksTable table{plan};
    if (is_text) {
        print(table.heading());
    }
    Progress progress{"Marking", plan.libraries.size() * plan.cases.size()};
    const auto show_progress = [&](std::uint64_t done) { progress.update(done); };
    const auto show_library = [&](const testing::MarkedLibrary& library) {
        if (is_text) {
            progress.clear();
            print(table.row(library));
        }
    };
    const std::vector<testing::MarkedLibrary> marked =
        testing::mark(plan, {show_progress, show_library});
    progress.clear();
    if (arguments.has("json")) {
        print_json(marks_as_json(plan, marked));
    } else {
        print(is_text ? failures_as_text(plan, marked) : marks_as_csv(plan, marked));
    }
    const bool have_all_passed = std::ranges::all_of(
        marked, [&](const auto& library) { return library.passed() == plan.cases.size(); });
    return have_all_passed ? Exit::done : Exit::failed;
}

}  // namespace

Command test_command() {
    return {
        .name = "test",
        .summary = "mark games against expected output",
        .description =
            "Plays each case's input to each GAME, as gamehost play --no-store would, and "
            "compares the plain output with what is expected. Nothing is stored.\n\n"
            "CASES is a folder of pairs: NAME.in and NAME.out, or inputN.txt and outputN.txt. A "
            "GAME is an id, a library, or a folder of libraries, which may all have the same "
            "id.\n\n"
            "In a difference, a space is shown as a dot and a tab as an arrow. The exit status is "
            "1 if any case fails.",
        .operands = {{"CASES"}, {.name = "GAME", .is_repeatable = true}},
        .flags = {set_flag(),
                  {"seed", "N", "the seed of every case (default 1)"},
                  {"jobs", "N", "how many cases to play at once (default: one for each core)"},
                  {"json", "", "print a JSON array, with an object for each library and case"},
                  {"csv", "", "print a row for each library, for a gradebook"}},
        .examples = {{"test cases build/maze.so", "Tries your game before you hand it in."},
                     {"test cases handed-in --csv > marks.csv", "Marks a class."}},
        .data_folder = DataFolderUse::optional,
        .run = run_test};
}

}  // namespace host::cli
