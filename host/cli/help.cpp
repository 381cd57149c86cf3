#include "cli/help.hpp"

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "ui/table.hpp"

namespace host::cli {
namespace {

std::string operands_of(const Command& command) {
    std::string text;
    for (const Operand& operand : command.operands) {
        const std::string name = operand.name + (operand.is_repeatable ? "..." : "");
        text += operand.is_optional ? " [" + name + "]" : " " + name;
    }
    return text;
}

std::string flags_section(const std::string& heading, const std::vector<Flag>& flags) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(flags.size());
    for (const Flag& flag : flags) {
        rows.push_back({usage_of(flag), flag.help});
    }
    return rows.empty() ? "" : "\n" + heading + ":\n" + ui::format_table(rows, {}, "  ");
}

std::string commands_section() {
    constexpr int usage_width = 21;
    std::string text = "\nCommands (each has its own --help):\n";
    for (const CommandGroup& group : command_groups()) {
        text += ' ' + group.heading + '\n';
        for (const Command& command : group.commands) {
            text += fmt::format("  {:<{}}  {}\n", command.name + operands_of(command), usage_width,
                                command.summary);
        }
    }
    return text;
}

std::string examples_section(const std::vector<Example>& examples) {
    std::string text = "\nExamples:\n";
    for (const Example& example : examples) {
        text += "  gamehost" + (example.words.empty() ? "" : " " + example.words) + "\n      " +
                example.effect + "\n";
    }
    return text;
}

}  // namespace

std::string full_name(const Command& command) {
    return command.name.empty() ? "gamehost" : "gamehost " + command.name;
}

std::string usage_of(const Command& command) {
    return full_name(command) + (command.name.empty() ? " [COMMAND]" : operands_of(command)) +
           " [FLAGS]";
}

std::string usage_of(const Flag& flag) {
    return "--" + flag.name + (flag.value.empty() ? "" : " " + flag.value);
}

std::string help_for(const Command& command) {
    return "Usage: " + usage_of(command) + "\n\n" + wrapped(command.description) +
           (command.name.empty() ? commands_section() : "") +
           flags_section("Flags", command.flags) +
           flags_section("Flags of every command", common_flags()) +
           examples_section(command.examples);
}

}  // namespace host::cli
