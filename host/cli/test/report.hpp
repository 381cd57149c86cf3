// The results of `gamehost test`, for people, gradebooks and scripts.
#pragma once

#include "testing/marking/marking.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace host::cli {

/// Names the first few of the files and folders that get no marks.
std::string passed_over_as_text(const std::vector<Path>& paths);

/// The table can be printed a row at a time, since the plan settles its columns' widths.
class MarksTable {
public:
    explicit MarksTable(const testing::MarkingPlan& plan);

    [[nodiscard]] std::string heading() const { return line("Library", "Passed", "Failed cases"); }
    [[nodiscard]] std::string row(const testing::MarkedLibrary& marked) const;

private:
    [[nodiscard]] std::string line(std::string_view library, std::string_view passed,
                                   std::string_view failed) const;

    const std::vector<testing::Case>& cases_;
    int library_width_ = 0;
};

/// What follows the table: the first failure of each library that has one, and the totals.
std::string failures_as_text(const testing::MarkingPlan& plan,
                             std::span<const testing::MarkedLibrary> libraries);

/// A row for each library.
std::string marks_as_csv(const testing::MarkingPlan& plan,
                         std::span<const testing::MarkedLibrary> libraries);

/// An object for each library and case.
nlohmann::ordered_json marks_as_json(const testing::MarkingPlan& plan,
                                     std::span<const testing::MarkedLibrary> libraries);

}  // namespace host::cli
