#include "core/options.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/nearest.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "platform/file.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <system_error>

namespace host {
namespace {

const Option* find_option(const About& game, std::string_view key) {
    const auto found = std::ranges::find(game.options, key, &Option::key);
    return found == game.options.end() ? nullptr : &*found;
}

bool is_in_range(const Option& option, std::int64_t value) {
    return option.kind != OptionKind::file && value >= option.minimum && value <= option.maximum;
}

std::optional<std::int64_t> read_value(const Option& option, const std::string& word) {
    if (option.kind == OptionKind::number || option.kind == OptionKind::level) {
        return gamehost::parse_number(word);
    }
    if (option.kind == OptionKind::choice) {
        return std::ranges::find(option.choices, word, gamehost::lowercase) -
               option.choices.begin();
    }
    if (word == "on" || word == "yes" || word == "true" || word == "1") {
        return 1;
    }
    if (word == "off" || word == "no" || word == "false" || word == "0") {
        return 0;
    }
    return std::nullopt;
}

[[noreturn]] void refuse_key(const About& game, const std::string& key) {
    if (game.options.empty()) {
        throw UsageError{"{} has no options, so {} cannot be set.", game.id, in_quotes(key)};
    }
    std::vector<std::string> keys;
    for (const Option& option : game.options) {
        keys.push_back(option.key);
    }
    throw UsageError{"{} has no option {}.{} You can set {}.", game.id, in_quotes(key),
                     did_you_mean(key, keys), join_with_or(keys)};
}

}  // namespace

std::string describe_values(const Option& option) {
    switch (option.kind) {
        case OptionKind::on_off: return "on or off";
        case OptionKind::choice: return join_with_or(option.choices);
        case OptionKind::file: return "a file";
        case OptionKind::level: return "a level's number";
        default: return fmt::format("{} to {}", option.minimum, option.maximum);
    }
}

std::string describe_value(const Option& option, std::int64_t value) {
    switch (option.kind) {
        case OptionKind::on_off: return value != 0 ? "on" : "off";
        case OptionKind::choice: return option.choices.at(static_cast<std::size_t>(value));
        default: return std::to_string(value);
    }
}

std::int64_t parse_value(const Option& option, std::string_view text) {
    const auto value = read_value(option, gamehost::lowercase(gamehost::trim(text)));
    if (!value || !is_in_range(option, *value)) {
        throw UsageError{"The option {} takes {}{}, not {}.", option.key,
                         option.kind == OptionKind::number ? "a whole number from " : "",
                         describe_values(option), in_quotes(text)};
    }
    return *value;
}

Settings default_settings(const About& game) {
    Settings settings;
    for (const Option& option : game.options) {
        if (option.default_value) {
            settings[option.key] = *option.default_value;
        }
    }
    return settings;
}

std::string read_option_file(const Path& file) {
    try {
        return platform::read_file(file, limits::option_file_bytes);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_too_large) {
            throw Error{"{} is larger than the limit of {} KiB for a game's file.",
                        safe_line(to_text(file)), limits::option_file_bytes >> 10U};
        }
        throw as_error(error);
    }
}

Setup parse_setup(const About& game, const std::vector<std::string>& assignments) {
    return parse_setup_again(game, assignments, {});
}

Setup parse_setup_again(const About& game, const std::vector<std::string>& assignments,
                        const Files& earlier) {
    Setup setup{.options = default_settings(game)};
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) {
            throw UsageError{"An option is set as KEY=VALUE, not {}.", in_quotes(assignment)};
        }
        const std::string key = gamehost::lowercase(gamehost::trim(assignment.substr(0, equals)));
        const Option* option = find_option(game, key);
        if (option == nullptr) {
            refuse_key(game, key);
        }
        const std::string_view value = assignment.substr(equals + 1);
        if (option->kind != OptionKind::file) {
            setup.options[key] = parse_value(*option, value);
        } else if (value.empty()) {
            throw UsageError{"The option {} takes the path of a file.", key};
        } else {
            std::error_code unknown;
            const bool is_kept = earlier.contains(key) && !is_regular_file(to_path(value), unknown);
            setup.files[key] = is_kept ? earlier.at(key) : read_option_file(to_path(value));
        }
    }
    return setup;
}

bool settings_fit(const About& game, const Settings& settings) {
    return std::ranges::all_of(settings, [&](const auto& setting) {
        const Option* option = find_option(game, setting.first);
        return option != nullptr && is_in_range(*option, setting.second);
    });
}

bool setup_fits(const About& game, const Setup& setup) {
    return settings_fit(game, setup.options) &&
           std::ranges::all_of(setup.files, [&](const auto& file) {
               const Option* option = find_option(game, file.first);
               return option != nullptr && option->kind == OptionKind::file;
           });
}

}  // namespace host
