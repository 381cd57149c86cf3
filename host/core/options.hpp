// A game's options, as people write and read them.
#pragma once

#include "core/model.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace host {

/// What an option takes: "0 to 200", "on or off", "easy, normal or hard".
std::string describe_values(const Option& option);

/// A value, which is in range, as it would be typed: "12", "on", "hard".
std::string describe_value(const Option& option, std::int64_t value);

/// The value that `text` stands for. Throws UsageError.
std::int64_t parse_value(const Option& option, std::string_view text);

/// The defaults of the options that have one.
Settings default_settings(const About& game);

/// The defaults, changed by `assignments` of the form KEY=VALUE. Throws UsageError.
Settings parse_settings(const About& game, const std::vector<std::string>& assignments);

/// Whether every key is one of the game's options, and its value is in range.
bool settings_fit(const About& game, const Settings& settings);

}  // namespace host
