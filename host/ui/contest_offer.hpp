// An open contest, as the chooser and the plain menu offer it.
#pragma once

#include "ui/interface.hpp"

#include <string>

namespace host::ui {

/// "2 of 3 attempts left, until 2026-03-01 17:00 UTC", for the player that `choice` names. Throws
/// what `source` does.
std::string describe_offer(const GameList::Contest& contest, const Choice& choice,
                           const ChooserSource& source);

}  // namespace host::ui
