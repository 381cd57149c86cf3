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

template <typename Value, std::size_t Count>
std::vector<std::string> names_of_choices(const std::array<Value, Count>& values) {
    std::vector<std::string> names;
    names.reserve(Count);
    for (const Value value : values) {
        names.emplace_back(name_of(value));
    }
    return names;
}

/// The value of a flag whose choices name those of the enum `Value`, in order.
template <typename Value>
std::optional<Value> read_choice(const Arguments& arguments, const Flag& flag) {
    const auto text = arguments.text(flag.name);
    if (!text) {
        return std::nullopt;
    }
    const std::string given = gamehost::lowercase(*text);
    const auto found = std::ranges::find(flag.choices, given);
    if (found == flag.choices.end()) {
        throw UsageError{"--{} takes {}, not {}.{}", flag.name, join_with_or(flag.choices),
                         in_quotes(given), did_you_mean(given, flag.choices)};
    }
    return static_cast<Value>(found - flag.choices.begin());
}

}  // namespace

Flag ui_flag() {
    return {.name = "ui", .value = "KIND", .help = join_with_or(ui_names()), .choices = ui_names()};
}

ui::Kind read_ui(const Arguments& arguments) {
    return read_choice<ui::Kind>(arguments, ui_flag()).value_or(ui::Kind::automatic);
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
    if (const auto refusal = name_refusal(is_only_spaces_cut ? name : *given)) {
        throw UsageError{"The name {} cannot be used: {}.", in_quotes(*given), *refusal};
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

Flag against_flag() {
    return {.name = "against",
            .value = "WHO",
            .help = "the second seat: computer (the default) or human",
            .choices = names_of_choices(recording::all_opponents)};
}

Flag strength_flag() {
    return {.name = "strength",
            .value = "WORD",
            .help = "the computer's: easy, medium (the default) or hard",
            .choices = names_of_choices(runner::all_strengths)};
}

session::OpponentChoice read_opponent(const Arguments& arguments) {
    return {read_choice<session::Against>(arguments, against_flag()),
            read_choice<runner::Strength>(arguments, strength_flag())};
}

Flag no_store_flag() {
    return {"no-store", "", "keep no score and no save"};
}

std::optional<std::uint64_t> read_seed(const Arguments& arguments) {
    return arguments.number("seed", 0, UINT64_MAX);
}

}  // namespace host::cli
