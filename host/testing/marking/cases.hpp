// The cases that games are marked with.
#pragma once

#include "platform/path.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace host::testing {

/// For all of a folder's cases together.
inline constexpr std::uint64_t most_case_bytes = std::uint64_t{256} << 20U;

/// Both texts are decoded, and each of their lines ends with a line feed.
struct Case {
    /// What the two files' names have in common: NAME of NAME.in, or N of inputN.txt.
    std::string name{};
    Path input_file{};
    Path expected_file{};
    std::string input{};
    std::string expected{};
};

/// The cases in `folder`, in order of name, with 2 before 10. Other files are passed over. Throws
/// Error if there is no case, or if a file lacks its partner or cannot be used.
std::vector<Case> read_cases(const Path& folder);

/// Compares names as people do, so that 2 comes before 10.
bool is_earlier_name(std::string_view one, std::string_view other);

}  // namespace host::testing
