#include "cli/play_flags.hpp"

#include "core/error.hpp"
#include "core/nearest.hpp"
#include "core/options.hpp"
#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::cli {
namespace {

/// In the order of ui::Kind.
std::vector<std::string> ui_names() {
    return {"auto", "plain", "json", "terminal", "window", "screen-reader"};
}

}  // namespace

Flag ui_flag() {
    return {.name = "ui", .value = "KIND", .help = join_with_or(ui_names()), .choices = ui_names()};
}

ui::Kind read_ui(const Arguments& arguments) {
    const std::vector<std::string> names = ui_names();
    const std::string given = gamehost::lowercase(arguments.text("ui").value_or("auto"));
    const auto found = std::ranges::find(names, given);
    if (found == names.end()) {
        throw UsageError{"--ui takes {}, not {}.{}", join_with_or(names), in_quotes(given),
                         did_you_mean(given, names)};
    }
    return static_cast<ui::Kind>(found - names.begin());
}

Flag name_flag() {
    return {"name", "NAME", "the player's name, in place of the login name"};
}

std::optional<std::string> read_name(const Arguments& arguments) {
    const auto given = arguments.text("name");
    if (!given) {
        return std::nullopt;
    }
    const std::string_view name = gamehost::trim(*given);
    // Trimming would hide a tab or a line feed at either end.
    const bool is_only_spaces_cut = given->find_first_of("\t\r\n") == std::string::npos;
    if (const auto objection = name_objection(is_only_spaces_cut ? name : *given)) {
        throw UsageError{"The name {} cannot be used: {}.", in_quotes(*given), *objection};
    }
    return std::string{name};
}

Flag set_flag() {
    return {"set", "KEY=VALUE", "set one of the game's options (may be repeated)", true};
}

std::vector<std::string> read_assignments(const Arguments& arguments) {
    std::vector<std::string> assignments = arguments.texts("set");
    for (const std::string& assignment : assignments) {
        if (assignment.find('=') == std::string::npos) {
            throw UsageError{"--set takes KEY=VALUE, not {}.", in_quotes(assignment)};
        }
    }
    return assignments;
}

std::string set_flags_for(const About& game, const Setup& setup) {
    std::string flags;
    for (const Option& option : game.options) {
        if (const auto file = setup.file(option.key)) {
            flags += fmt::format(" --set {}=<{}>", option.key, counted(std::ssize(*file), "byte"));
        } else if (const auto given = setup.find(option.key);
                   given && given != option.default_value) {
            flags += " --set " + shell_word(option.key + "=" + describe_value(option, *given));
        }
    }
    return flags;
}

Flag no_store_flag() {
    return {"no-store", "", "keep no score and no save"};
}

std::optional<std::uint64_t> read_seed(const Arguments& arguments) {
    return arguments.number("seed", 0, UINT64_MAX);
}

}  // namespace host::cli
