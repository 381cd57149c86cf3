// The runs that a player can go back to.
#pragma once

#include "recording/saves.hpp"
#include "scores/seats.hpp"

#include <optional>
#include <string>
#include <vector>

namespace host::web {

/// Empty if the run has no save, or if it is over and only its score waits there.
std::optional<recording::SaveFile> unfinished_save(const DataFolder& data,
                                                   const scores::SeatedRun& run);

/// The runs that have such a save, and in which a player has either seat, latest first.
std::vector<scores::SeatedRun> unfinished_runs(const DataFolder& data, const std::string& player);

}  // namespace host::web
