#include "core/timestamp.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace host {

std::string timestamp_now() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

bool is_timestamp(std::string_view text) {
    constexpr std::string_view shape = "0000-00-00T00:00:00Z";
    return std::ranges::equal(text, shape, [](char given, char wanted) {
        return wanted == '0' ? given >= '0' && given <= '9' : given == wanted;
    });
}

std::optional<std::string> parse_timestamp(std::string_view text) {
    constexpr std::string_view midnight = "0000-00-00T00:00:00Z";
    std::string full{text.substr(0, text.size() - (text.ends_with('Z') ? 1 : 0))};
    if (full.size() != 10 && full.size() != 16 && full.size() != 19) {
        return std::nullopt;
    }
    full += midnight.substr(full.size());
    std::ranges::replace(full, ' ', 'T');
    std::ranges::replace(full, '/', '-');
    const auto two_digits = [&](std::size_t at) {
        return static_cast<unsigned>(std::stoi(full.substr(at, 2)));
    };
    const bool is_real = is_timestamp(full) &&
                         (std::chrono::year{std::stoi(full)} / std::chrono::month{two_digits(5)} /
                          std::chrono::day{two_digits(8)})
                             .ok() &&
                         two_digits(11) < 24 && two_digits(14) < 60 && two_digits(17) <= 60;
    return is_real ? std::optional{full} : std::nullopt;
}

}  // namespace host
