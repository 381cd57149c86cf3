#include "cli/parser.hpp"

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "core/error.hpp"
#include "core/nearest.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <gamehost/words.hpp>

#include <algorithm>

namespace host::cli {
namespace {

namespace po = boost::program_options;

std::vector<Flag> flags_of(const Command& command) {
    std::vector<Flag> flags = command.flags;
    std::ranges::copy(common_flags(), std::back_inserter(flags));
    return flags;
}

bool takes_next_word(const std::string& word, const std::vector<Command>& commands) {
    return std::ranges::any_of(commands, [&](const Command& command) {
        return std::ranges::any_of(flags_of(command), [&](const Flag& flag) {
            return word == "--" + flag.name && !flag.value.empty();
        });
    });
}

/// Removes and returns the first word that is neither a flag nor a flag's value.
std::string take_command_word(std::vector<std::string>& words,
                              const std::vector<Command>& commands) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (!words[index].empty() && !words[index].starts_with('-')) {
            std::string word = words[index];
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(index));
            return word;
        }
        index += takes_next_word(words[index], commands) ? 1U : 0U;
    }
    return "";
}

/// The names of two words that begin with `word`.
std::vector<std::string> longer_names(const std::string& word,
                                      const std::vector<Command>& commands) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.name.starts_with(gamehost::lowercase(word) + ' ')) {
            names.push_back(command.name);
        }
    }
    return names;
}

Command find_command(const std::string& word, const std::vector<Command>& commands) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.name == gamehost::lowercase(word)) {
            return command;
        }
        if (!command.name.empty()) {
            names.push_back(command.name);
        }
    }
    if (const std::vector<std::string> longer = longer_names(word, commands); !longer.empty()) {
        throw UsageError{"{} needs a second word. Use gamehost {}.", in_quotes(word),
                         join_with_or(longer)};
    }
    const std::string guess = did_you_mean(word, names);
    throw UsageError{"There is no command {}.{} See gamehost --help.", in_quotes(word),
                     guess.empty() ? " To play a game, use gamehost play GAME." : guess};
}

[[noreturn]] void refuse_flag(const std::string& word, const Command& command) {
    std::vector<std::string> known;
    for (const Flag& flag : flags_of(command)) {
        known.push_back(flag.name);
    }
    const std::string typed = word.substr(0, word.find('='));
    const auto guess =
        nearest(typed.substr(std::min(typed.find_first_not_of('-'), typed.size())), known);
    throw UsageError{"There is no flag {}{}.{} See {} --help.", in_quotes(typed),
                     command.name.empty() ? "" : " for " + command.name,
                     guess ? " Did you mean \"--" + *guess + "\"?" : "", full_name(command)};
}

std::vector<po::option> read_options(const std::vector<std::string>& words,
                                     const std::vector<Flag>& flags) {
    po::options_description known;
    for (const Flag& flag : flags) {
        const std::string names = flag.name == "help" ? "help,h" : flag.name;
        if (flag.value.empty()) {
            known.add_options()(names.c_str(), "");
        } else {
            known.add_options()(names.c_str(), po::value<std::string>());
        }
    }
    // A guessed prefix would stop working on the day that another flag shares it.
    constexpr int style =
        po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser{words}
            .options(known)
            .style(style)
            .allow_unregistered()
            .run()
            .options;
    } catch (const po::invalid_command_line_syntax& error) {
        const bool is_extra = error.kind() == po::invalid_syntax::extra_parameter;
        throw UsageError{"{} {} value.", safe_line(error.get_option_name()),
                         is_extra ? "takes no" : "needs a"};
    }
}

void add_flag(const po::option& option, const Flag& flag, Arguments& arguments) {
    if (arguments.has(flag.name) && !flag.is_repeatable && !flag.value.empty()) {
        throw UsageError{"--{} was given twice.", flag.name};
    }
    // The library would take the flag that follows for this one's value.
    if (option.original_tokens.size() > 1 && option.original_tokens.back().starts_with("--")) {
        throw UsageError{"--{} needs a value.", flag.name};
    }
    std::ranges::copy(option.value, std::back_inserter(arguments.flags[flag.name]));
}

void check_operands(const Command& command, const std::vector<std::string>& given) {
    const bool takes_any_number =
        !command.operands.empty() && command.operands.back().is_repeatable;
    if (given.size() > command.operands.size() && !takes_any_number) {
        throw UsageError{"{} was not expected. Usage: {}",
                         in_quotes(given[command.operands.size()]), usage_of(command)};
    }
    for (std::size_t index = 0; index < std::max(command.operands.size(), given.size()); ++index) {
        const Operand& operand = command.operands[std::min(index, command.operands.size() - 1)];
        if (index < given.size() ? given[index].empty() : !operand.is_optional) {
            throw UsageError{"{} is missing. Usage: {}", operand.name, usage_of(command)};
        }
    }
}

}  // namespace

Invocation parse_command_line(std::vector<std::string> words) {
    const std::vector<Command> commands = all_commands();
    std::string name = take_command_word(words, commands);
    if (name == "help") {
        name = take_command_word(words, commands);
        words.insert(words.begin(), "--help");
    }
    std::vector<std::string> rest = words;
    if (const std::string longer =
            gamehost::lowercase(name + ' ' + take_command_word(rest, commands));
        std::ranges::find(commands, longer, &Command::name) != commands.end()) {
        name = longer;
        words = rest;
    } else if (std::ranges::count(words, "--help") > 0 && !longer_names(name, commands).empty() &&
               std::ranges::find(commands, name, &Command::name) == commands.end()) {
        name.clear();  // The overview lists the commands that begin with this word.
    }
    Invocation invocation{find_command(name, commands), {}};
    auto& [command, arguments] = invocation;

    const std::vector<Flag> flags = flags_of(command);
    for (const po::option& option : read_options(words, flags)) {
        const auto flag = std::ranges::find(flags, option.string_key, &Flag::name);
        if (option.position_key >= 0) {
            arguments.operands.push_back(option.value.at(0));
        } else if (flag != flags.end()) {
            add_flag(option, *flag, arguments);
        } else {
            refuse_flag(
                option.original_tokens.empty() ? option.string_key : option.original_tokens[0],
                command);
        }
    }
    if (!arguments.has("help") && !arguments.has("version")) {
        check_operands(command, arguments.operands);
    }
    return invocation;
}

}  // namespace host::cli
