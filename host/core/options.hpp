// A game's options, as people write and read them.
#pragma once

#include "core/model.hpp"
#include "platform/path.hpp"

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

/// The bytes of a file that is given for an option. Throws Error, at once if it is over the limit.
std::string read_option_file(const Path& file);

/// The defaults, changed by `assignments` of the form KEY=VALUE, with a seed of 0. The files that
/// they name are read. Throws UsageError, and what read_option_file() does.
Setup parse_setup(const About& game, const std::vector<std::string>& assignments);

/// The same, but where a file is no longer one that can be read again, it has its `earlier` bytes.
Setup parse_setup_again(const About& game, const std::vector<std::string>& assignments,
                        const Files& earlier);

/// Whether every key is one of the game's options, and its value is in range.
bool settings_fit(const About& game, const Settings& settings);

/// The same, and whether every file is for an option that takes one.
bool setup_fits(const About& game, const Setup& setup);

}  // namespace host
