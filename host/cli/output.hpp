// Where a command's words go.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace host::cli {

/// A command's result, on standard output. A reader that has gone is no error.
void print(std::string_view text);

/// The same for --json, with nothing in it that a terminal would obey.
void print_json(const nlohmann::ordered_json& json);

/// A line of the host's own, on standard error. Control characters are made harmless.
void say(std::string_view message);

/// Text that has a paragraph a line, as lines that fit a terminal.
std::string wrapped(std::string_view paragraphs);

}  // namespace host::cli
