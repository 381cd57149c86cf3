#include "cli/arguments.hpp"

#include "core/error.hpp"
#include "core/unicode.hpp"

#include <gamehost/words.hpp>

namespace host::cli {

std::optional<std::string> Arguments::operand(std::size_t index) const {
    return index < operands.size() ? std::optional{operands[index]} : std::nullopt;
}

std::vector<std::string> Arguments::texts(std::string_view flag) const {
    const auto found = flags.find(flag);
    return found == flags.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
    const std::vector<std::string> given = texts(flag);
    return given.empty() ? std::nullopt : std::optional{given.front()};
}

std::vector<Path> Arguments::paths(std::string_view flag) const {
    std::vector<Path> given;
    for (const std::string& word : texts(flag)) {
        if (word.empty()) {
            throw UsageError{"--{} needs a path, and was given an empty one.", flag};
        }
        given.push_back(std::filesystem::absolute(to_path(word)));
    }
    return given;
}

std::optional<Path> Arguments::path(std::string_view flag) const {
    const std::vector<Path> given = paths(flag);
    return given.empty() ? std::nullopt : std::optional{given.front()};
}

std::optional<std::uint64_t> Arguments::number(std::string_view flag, std::uint64_t least,
                                               std::uint64_t most) const {
    const auto given = text(flag);
    if (!given) {
        return std::nullopt;
    }
    const auto value = gamehost::parse_number<std::uint64_t>(*given);
    if (!value || *value < least || *value > most) {
        throw UsageError{"--{} takes a whole number from {} to {}, not {}.", flag, least, most,
                         in_quotes(*given)};
    }
    return value;
}

void Arguments::forbid_together(std::string_view one, std::string_view other) const {
    if (has(one) && has(other)) {
        throw UsageError{"--{} and --{} cannot be used together.", one, other};
    }
}

}  // namespace host::cli
