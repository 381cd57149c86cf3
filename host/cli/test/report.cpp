#include "cli/test/report.hpp"

#include "cli/csv.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "testing/printing.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host::cli {
namespace {

using testing::Case;
using testing::Difference;
using testing::Mark;
using testing::MarkedLibrary;
using testing::MarkingPlan;

/// "a, b, c, d, e and 3 more".
std::string first_few_of(std::vector<std::string> names) {
    constexpr std::size_t most = 5;
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    return join(names, ", ") + (count > most ? fmt::format(" and {} more", count - most) : "");
}

/// The numbers of the cases that a library failed.
std::vector<std::size_t> failed_cases(const MarkedLibrary& marked) {
    std::vector<std::size_t> failed;
    for (std::size_t index = 0; index < marked.marks.size(); ++index) {
        if (!marked.marks[index].has_passed()) {
            failed.push_back(index);
        }
    }
    return failed;
}

/// The first case with a difference and the first with a fault, so that neither hides the other.
std::vector<std::size_t> first_failure_of_each_kind(const MarkedLibrary& marked) {
    std::vector<std::size_t> firsts;
    const auto is_fault = [&](std::size_t index) { return !marked.marks[index].problem.empty(); };
    for (const std::size_t index : failed_cases(marked)) {
        if (std::ranges::find(firsts, is_fault(index), is_fault) == firsts.end()) {
            firsts.push_back(index);
        }
    }
    return firsts;
}

/// How far into its input a game had come when it failed. Empty if it had been given nothing.
std::string place_in_input(const Case& played, const Mark& mark) {
    const std::vector<std::string> lines = split(played.input, '\n');
    const std::string file = to_text(played.input_file.filename());
    if (mark.lines_read == 0) {
        return "";
    }
    if (mark.lines_read > lines.size()) {
        return fmt::format(" That was after the end of {}.", file);
    }
    return fmt::format(" That was after line {} of {}, {}.", mark.lines_read, file,
                       in_quotes(lines[mark.lines_read - 1]));
}

std::string without_spaces(std::string line) {
    std::erase_if(line, [](char byte) { return byte == ' ' || byte == '\t'; });
    return line;
}

std::string describe_departure(const Case& played, const Difference& difference) {
    const std::string file = to_text(played.expected_file.filename());
    if (!difference.actual && difference.line == 1) {
        return "It has no output.";
    }
    if (!difference.actual) {
        return fmt::format(
            "Its output ends before line {} of {}{}.", difference.line, file,
            without_spaces(difference.expected.value()).empty() ? ", which is blank" : "");
    }
    if (!difference.expected) {
        return fmt::format("Its output goes on after the end of {}.", file);
    }
    const bool is_spacing =
        without_spaces(*difference.expected) == without_spaces(*difference.actual);
    return fmt::format("Its output differs from {} at line {}, column {}{}.", file, difference.line,
                       difference.column, is_spacing ? ", in its spacing" : "");
}

/// Why a case failed, in sentences on one line. Empty if it passed.
std::string cause_of_failure(const Case& played, const Mark& mark) {
    if (!mark.difference) {
        return mark.has_passed() ? "" : safe_line(mark.problem + place_in_input(played, mark));
    }
    const std::string printing =
        mark.printed.empty() ? ""
                             : fmt::format(" {} {}", testing::describe_printing(mark.printed),
                                           testing::remedy_for_printing);
    return safe_line(describe_departure(played, *mark.difference) + printing);
}

/// A line with a mark in place of each character that could not be seen.
std::string made_visible(std::string_view line) {
    std::u32string shown = to_code_points(line);
    for (char32_t& character : shown) {
        if (character == U' ') {
            character = U'·';
        } else if (character == U'\t') {
            character = U'→';
        } else if (character == U'\u00A0' || character == U'\u200B' || character == U'\uFEFF') {
            character = U'¤';
        }
    }
    return safe_line(to_utf8(shown));
}

/// The lines before a difference, the two lines that differ, and a pointer to where they do.
std::string excerpt_of(const Difference& difference) {
    std::string text;
    const auto add = [&](std::string_view label, std::string_view line) {
        text += fmt::format("  {:>8} |{}\n", label, line);
    };
    std::size_t number = difference.line - difference.before.size();
    for (const std::string& line : difference.before) {
        add(std::to_string(number++), made_visible(line));
    }
    const auto shown = [](const std::optional<std::string>& line) {
        if (!line) {
            return std::string{" (the end)"};
        }
        return line->empty() ? " (an empty line)" : made_visible(*line);
    };
    add("expected", shown(difference.expected));
    add("got", shown(difference.actual));
    if (difference.expected && difference.actual) {
        const std::u32string expected = to_code_points(*difference.expected);
        const std::u32string actual = to_code_points(*difference.actual);
        const std::u32string agreed{expected.begin(), std::ranges::mismatch(expected, actual).in1};
        add("", pad_left("^", display_width(made_visible(to_utf8(agreed))) + 1));
    }
    return text;
}

nlohmann::ordered_json difference_as_json(const Difference& difference) {
    const auto line = [](const std::optional<std::string>& text) {
        return text ? nlohmann::ordered_json(*text) : nlohmann::ordered_json();
    };
    return {{"line", difference.line},
            {"column", difference.column},
            {"expected", line(difference.expected)},
            {"got", line(difference.actual)}};
}

}  // namespace

std::string passed_over_as_text(const std::vector<Path>& paths) {
    std::vector<std::string> names(paths.size());
    std::ranges::transform(paths, names.begin(), [](const Path& path) { return to_text(path); });
    return safe_line("Left out, as neither a .so or .dll nor a folder with one: " +
                     first_few_of(std::move(names)));
}

MarksTable::MarksTable(const MarkingPlan& plan)
    : cases_{plan.cases}, library_width_{display_width("Library")} {
    for (const testing::NamedLibrary& library : plan.libraries) {
        library_width_ = std::max(library_width_, display_width(library.name));
    }
}

std::string MarksTable::line(std::string_view library, std::string_view passed,
                             std::string_view failed) const {
    const auto passed_width = static_cast<int>(fmt::formatted_size("{0} of {0}", cases_.size()));
    return safe_line(fmt::format("{}  {}{}{}", pad_right(library, library_width_),
                                 pad_left(passed, passed_width), failed.empty() ? "" : "  ",
                                 failed)) +
           '\n';
}

std::string MarksTable::row(const MarkedLibrary& marked) const {
    std::vector<std::string> names;
    for (const std::size_t index : failed_cases(marked)) {
        names.push_back(cases_[index].name);
    }
    return line(marked.library.name, fmt::format("{} of {}", marked.passed(), cases_.size()),
                marked.passed() == 0 ? "all" : first_few_of(std::move(names)));
}

std::string failures_as_text(const MarkingPlan& plan, std::span<const MarkedLibrary> libraries) {
    constexpr int text_width = 77;
    std::string text;
    std::size_t perfect = 0;
    for (const MarkedLibrary& marked : libraries) {
        perfect += marked.passed() == plan.cases.size() ? 1U : 0U;
        for (const std::size_t index : first_failure_of_each_kind(marked)) {
            const Mark& mark = marked.marks[index];
            text += fmt::format(
                "\n{}, case {}:\n  {}\n{}", safe_line(marked.library.name),
                safe_line(plan.cases[index].name),
                join(wrap_words(cause_of_failure(plan.cases[index], mark), text_width), "\n  "),
                mark.difference ? excerpt_of(*mark.difference) : "");
        }
    }
    return text + fmt::format("\nLibraries that passed every case: {} of {}.\n", perfect,
                              libraries.size());
}

std::string marks_as_csv(const MarkingPlan& plan, std::span<const MarkedLibrary> libraries) {
    std::string csv = "library,passed,cases,first_failure";
    for (const Case& each : plan.cases) {
        csv += ',' + csv_text("case " + each.name);
    }
    for (const MarkedLibrary& marked : libraries) {
        const std::vector<std::size_t> failed = failed_cases(marked);
        const std::string first =
            failed.empty()
                ? ""
                : fmt::format("Case {}: {}", plan.cases[failed[0]].name,
                              cause_of_failure(plan.cases[failed[0]], marked.marks[failed[0]]));
        csv += fmt::format("\n{},{},{},{}", csv_text(marked.library.name), marked.passed(),
                           plan.cases.size(), csv_text(first));
        for (const Mark& mark : marked.marks) {
            csv += mark.has_passed() ? ",1" : ",0";
        }
    }
    return csv + '\n';
}

nlohmann::ordered_json marks_as_json(const MarkingPlan& plan,
                                     std::span<const MarkedLibrary> libraries) {
    auto array = nlohmann::ordered_json::array();
    for (const MarkedLibrary& marked : libraries) {
        for (std::size_t index = 0; index < plan.cases.size(); ++index) {
            const Mark& mark = marked.marks[index];
            array.push_back({{"library", marked.library.name},
                             {"case", plan.cases[index].name},
                             {"passed", mark.has_passed()},
                             {"problem", cause_of_failure(plan.cases[index], mark)},
                             {"difference", mark.difference ? difference_as_json(*mark.difference)
                                                            : nlohmann::ordered_json()}});
        }
    }
    return array;
}

}  // namespace host::cli
