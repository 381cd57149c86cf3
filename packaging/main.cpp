// describe_commands manual|completion TEMPLATE OUTPUT
// Copies a template, with the part that is derived from the commands in place of its marker line.
#include "describe.hpp"

#include "core/error.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"

#include <cstdio>

int main(int argc, char** argv) try {
    const std::vector<std::string> words = host::platform::arguments(argc, argv);
    const bool is_manual = words.at(0) == "manual";
    const std::string_view marker = is_manual ? ".\\\" @COMMANDS@\n" : "# @COMMANDS@\n";

    std::string text = host::platform::read_file(host::to_path(words.at(1)), 1U << 20U);
    const auto at = text.find(marker);
    if (at == std::string::npos) {
        throw host::Error{"{} lacks the line {}", words.at(1), marker};
    }
    text.replace(at, marker.size(),
                 is_manual ? packaging::manual_sections() : packaging::completion_syntax());

    const host::Path output = host::to_path(words.at(2));
    host::platform::make_folders(output.parent_path());
    host::platform::replace_file(output, text);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "describe_commands: %s\n", error.what());
    return 1;
}
