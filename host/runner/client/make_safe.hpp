// Checks what a plugin hands over and makes its text safe, so that no other part of the host has
// to.
#pragma once

#include "core/model.hpp"

#include <gamehost/bridge/import.hpp>

namespace host::runner {

/// Its message is a clause that begins "it" or "its".
using gamehost::bridge::Breach;

// Each of these mends what can be mended, and throws Breach for the rest. Vetting a descriptor a
// second time changes nothing.
void make_safe(About& about);
void make_safe(Next& next);
void make_safe(Frame& frame);
void make_safe(Score& score, Next next);

}  // namespace host::runner
