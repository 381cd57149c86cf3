// From a save or a recording back to a running game.
#pragma once

#include "catalog/catalog.hpp"
#include "cli/context.hpp"
#include "play/journal.hpp"
#include "play/run.hpp"

#include <optional>
#include <string>

namespace host::cli {

/// The installed game that a recording names. Throws play::Unplayable if there is none.
catalog::Loaded load_recorded_game(Context& context, const play::Header& header);

struct SavedRun {
    Path library;
    play::Run run;
    play::Journal save;
};

/// Locks a save and brings its game to where it ends. Empty if another process has it. If it cannot
/// be used, this throws and the file stays as it was.
std::optional<SavedRun> take_up(Context& context, const Path& save);

/// The same for the latest unfinished run, of `game` if that is given. Throws Error if there is
/// none.
SavedRun take_up_latest(Context& context, const std::optional<std::string>& game);

}  // namespace host::cli
