#include "core/options.hpp"

#include "core/error.hpp"
#include "core/nearest.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host {
namespace {

const Option* find_option(const About& game, std::string_view key) {
    const auto found = std::ranges::find(game.options, key, &Option::key);
    return found == game.options.end() ? nullptr : &*found;
}

bool is_in_range(const Option& option, std::int64_t value) {
    return value >= option.minimum && value <= option.maximum;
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

Settings parse_settings(const About& game, const std::vector<std::string>& assignments) {
    Settings settings = default_settings(game);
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
        settings[key] = parse_value(*option, assignment.substr(equals + 1));
    }
    return settings;
}

bool settings_fit(const About& game, const Settings& settings) {
    return std::ranges::all_of(settings, [&](const auto& setting) {
        const Option* option = find_option(game, setting.first);
        return option != nullptr && is_in_range(*option, setting.second);
    });
}

}  // namespace host
