// The words for what went wrong with a plugin.
#pragma once

#include "platform/child.hpp"
#include "platform/path.hpp"
#include "runner/protocol/call.hpp"
#include "runner/fault.hpp"
#include "runner/protocol/messages.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::runner {

// Causes are clauses such as "it crashed", and are safe to print.

/// `last_words` is the line that the plugin printed last, if any.
std::string cause_of(const platform::Ending& ending, std::string_view last_words);
std::string cause_of(const protocol::FaultReport& failure);
std::string cause_of_time_out();

/// For a failure that shows a library to be no game for this host: what inspect_library() would say.
std::optional<LibraryProblem> problem_of(const protocol::FaultReport& failure);

/// `name` is the game's id or, at load, its file.
Fault make_fault(Fault::Kind kind, Call call, std::string_view name, std::string_view cause,
                 const std::optional<Path>& log_file = {});

Fault not_a_game(const Path& library, LibraryProblem problem);

}  // namespace host::runner
