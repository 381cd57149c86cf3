// Deciding whether a run from elsewhere may be merged.
#pragma once

#include "scores/merge/destination.hpp"
#include "session/verifier.hpp"

#include <string>

namespace host::session {

struct Examined {
    Verdict verdict{};
    /// As it is to be stored, if it is verified. Its attempt is set whatever the verdict.
    scores::VerifiedRun run{};
    /// How a handed-in recording's own score differs from the one that it earns, as a clause.
    std::string correction{};
};

// The verdict is that of Verifier::check(), so a run is merged only if it will verify afterwards.
// Several threads may call these at once.

/// A score of another database has to follow from its recording.
Examined examine_row(Verifier& verifier, scores::Stored claimed);

/// A recording that was handed in gets the score that it earns.
Examined examine_recording(Verifier& verifier, recording::Recording recording);

/// For a verified run whose attempt this folder counts under `name`. If its recording does not have
/// that name, the player has been renamed here or there, and the run gets the name that it has
/// here.
void keep_local_name(Verifier& verifier, const std::string& name, Examined& examined);

}  // namespace host::session
