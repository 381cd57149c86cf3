// The words for what went wrong with a game.
#pragma once

#include "platform/child.hpp"
#include "platform/path.hpp"
#include "runner/fault.hpp"
#include "runner/protocol/call.hpp"
#include "runner/protocol/messages.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::runner {

// Causes are clauses such as "it crashed", and are safe to print.

/// `last_words` is the line that the game printed last, if any.
std::string cause_of(const platform::Ending& ending, std::string_view last_words);
std::string cause_of(const protocol::FaultReport& report);
std::string cause_of_time_out();

/// Returns a problem if the report shows that the library is no game for this host.
std::optional<LibraryProblem> problem_of(const protocol::FaultReport& report);

/// `name` is the game's id or, at load, its file.
Fault make_fault(Fault::Kind kind, Call call, std::string_view name, std::string_view cause,
                 const std::optional<Path>& log_file = {});

Fault not_a_game(const Path& library, LibraryProblem problem);

BadSetup bad_setup(std::string_view name, const protocol::SetupRefused& refused);

}  // namespace host::runner
