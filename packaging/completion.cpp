#include "describe.hpp"

#include "cli/commands.hpp"

namespace packaging {
namespace {

/// Each flag as '--name=KIND', where KIND is its value's name, or its choices between bars.
std::string bash_flags(const std::vector<host::cli::Flag>& flags) {
    std::string words;
    for (const host::cli::Flag& flag : flags) {
        std::string kind = flag.choices.empty() ? flag.value : "|";
        for (const std::string& choice : flag.choices) {
            kind += choice + "|";
        }
        words += " '--" + flag.name + "=" + kind + "'";
    }
    return words;
}

}  // namespace

std::string completion_syntax() {
    std::string names;
    std::string cases;
    for (const host::cli::Command& command : host::cli::all_commands()) {
        names += " '" + command.name + "'";
        cases += "        '" + command.name + "') operands=(";
        for (const host::cli::Operand& operand : command.operands) {
            cases += " '" + operand.name + (operand.is_repeatable ? "...'" : "'");
        }
        cases += " ) flags+=(" + bash_flags(command.flags) + " ) ;;\n";
    }
    return "_gamehost_syntax() {\n    commands=(" + names + " )\n    flags=(" +
           bash_flags(host::cli::common_flags()) + " )\n    case $1 in\n" + cases + "    esac\n}\n";
}

}  // namespace packaging
