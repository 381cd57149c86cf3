#include "describe.hpp"

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "core/words.hpp"

namespace packaging {
namespace {

/// A line of prose, in which nothing is a request, an escape or a typographic dash or quote.
std::string roff_line(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : text) {
        switch (letter) {
            case '\\': line += "\\e"; break;
            case '-': line += "\\-"; break;
            case '\'': line += "\\(aq"; break;
            case '"': line += "\\(dq"; break;
            default: line += letter;
        }
    }
    return line + '\n';
}

std::string roff_paragraphs(std::string_view text) {
    std::string roff;
    for (const std::string& paragraph : host::split(text, '\n')) {
        roff += paragraph.empty() ? "" : (roff.empty() ? "" : ".PP\n") + roff_line(paragraph);
    }
    return roff;
}

std::string roff_item(const std::string& term, const std::string& meaning) {
    return ".TP\n.B\n" + roff_line(term) + roff_line(meaning);
}

std::string roff_flags(const std::vector<host::cli::Flag>& flags) {
    std::string roff;
    for (const host::cli::Flag& flag : flags) {
        roff += roff_item(usage_of(flag), flag.help);
    }
    return roff;
}

}  // namespace

std::string manual_sections() {
    std::string synopsis;
    std::string commands;
    std::string examples;
    for (const host::cli::Command& command : host::cli::all_commands()) {
        synopsis += roff_line(usage_of(command));
        commands += command.name.empty() ? "" : ".SS\n" + roff_line(usage_of(command));
        commands += roff_paragraphs(command.description) + roff_flags(command.flags);
        for (const host::cli::Example& example : command.examples) {
            examples += roff_item("gamehost " + example.words, example.effect);
        }
    }
    return ".TH GAMEHOST 6 \"\" \"gamehost " GAMEHOST_VERSION
           "\"\n.nh\n.ad l\n"
           ".SH NAME\ngamehost \\- play games that ship as shared libraries\n"
           ".SH SYNOPSIS\n.nf\n" +
           synopsis + ".fi\n" + ".SH DESCRIPTION\n" + commands +
           ".SH OPTIONS\nEvery command takes these.\n" + roff_flags(host::cli::common_flags()) +
           ".SH EXAMPLES\n" + examples;
}

}  // namespace packaging
