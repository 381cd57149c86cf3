// What was given to a command.
#pragma once

#include "platform/path.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::cli {

/// Flags are named without their dashes. A value of the wrong kind throws UsageError.
struct Arguments {
    /// The parser has checked that the required ones are there.
    std::vector<std::string> operands{};
    std::map<std::string, std::vector<std::string>, std::less<>> flags{};

    [[nodiscard]] std::optional<std::string> operand(std::size_t index) const;

    [[nodiscard]] bool has(std::string_view flag) const { return flags.contains(flag); }
    [[nodiscard]] std::optional<std::string> text(std::string_view flag) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view flag) const;

    /// Made absolute.
    [[nodiscard]] std::optional<Path> path(std::string_view flag) const;
    [[nodiscard]] std::vector<Path> paths(std::string_view flag) const;

    [[nodiscard]] std::optional<std::uint64_t> number(std::string_view flag, std::uint64_t least,
                                                      std::uint64_t most) const;

    /// Throws if both were given.
    void forbid_together(std::string_view one, std::string_view other) const;
};

}  // namespace host::cli
