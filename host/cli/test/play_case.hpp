// Playing a case's input as `gamehost play` would from a pipe.
#pragma once

#include "session/start.hpp"
#include "testing/marking/marking.hpp"

namespace host::cli {

/// Uses the loop and the plain front end of `play`, with the case in place of the standard streams.
/// `plan` must store nothing, and several threads may then call this at once.
testing::Transcript play_case(session::Session& session, const session::Plan& plan,
                              catalog::Loaded game, const testing::Case& played);

}  // namespace host::cli
