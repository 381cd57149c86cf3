// Checks what a runner sends, and makes its text safe to show, so that no other part of the host
// has to. The runner has checked it already, but a game can forge the runner's messages.
#pragma once

#include "core/model.hpp"

#include <string>
#include <vector>

namespace host::runner {

// Each of these mends what can be mended, and throws gamehost::bridge::Breach for the rest. Making
// a descriptor safe a second time changes nothing.
void make_safe(About& about);
void make_safe(Next& next);
void make_safe(Frame& frame);
void make_safe(Score& score, Next next);
void make_safe(std::vector<Level>& levels);
void make_safe(Seat& turn, const About& game);
void make_safe(Hint& hint);

/// A command that had been mended would be another command, so this only throws.
void check_commands(const std::vector<std::string>& commands);

}  // namespace host::runner
