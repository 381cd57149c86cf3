// The results of `gamehost test`, for people, gradebooks and scripts.
#pragma once

#include "testing/marking/marking.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>

namespace host::cli {

/// The table can be printed a row at a time, since the plan settles its columns' widths.
std::string marks_heading(const testing::MarkingPlan& plan);
std::string marks_row(const testing::MarkingPlan& plan, const testing::MarkedLibrary& marked);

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
