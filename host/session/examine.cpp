#include "session/examine.hpp"

#include "recording/format.hpp"
#include "recording/rename.hpp"
#include "session/contest_check.hpp"
#include "session/difference.hpp"
#include "session/scoring.hpp"

#include <utility>

namespace host::session {
namespace {

/// Takes a finished run's row and result from a replay, whatever its recording says of them.
void replay_for_score(Verifier& verifier, Recording recording, Examined& examined) {
    fill_in_seed(recording.header, verifier.contests());
    const Run run{verifier.loaded_game(recording.header).fresh(), recording};
    examined.correction = describe_difference(run.history(), run.step().score);
    if (!examined.correction.empty()) {
        recording.result = run.step().score;
    }
    examined.run.stored = {.row = row_of(result_of(run), recording),
                           .run_id = recording.header.run_id,
                           .recording = recording::to_lines(recording)};
}

/// Checks the row and the recording that `run` now has.
Verdict verdict_on(Verifier& verifier, const recording::Header& header, scores::VerifiedRun& run) {
    run.game = &verifier.loaded_game(header).about();
    // How the source ranks the game is no concern of this folder.
    run.stored.score_order = run.game->score_order;
    return verifier.check(run.stored);
}

}  // namespace

Examined examine_row(Verifier& verifier, scores::Stored claimed) {
    Examined examined{.run = {.stored = std::move(claimed)}};
    scores::Stored& stored = examined.run.stored;
    examined.verdict = verdict_of([&] {
        if (stored.recording.empty()) {
            return verifier.check(stored);
        }
        const recording::History history{recording::parse_recording(stored.recording)};
        examined.run.attempt = attempt_of(history);
        // Written afresh, it has nothing in it that the host would not have put there.
        stored.recording = recording::to_lines(history.recording());
        return verdict_on(verifier, history.recording().header, examined.run);
    });
    return examined;
}

Examined examine_recording(Verifier& verifier, Recording recording) {
    Examined examined;
    examined.verdict = verdict_of([&] {
        const recording::Header header = recording.header;
        examined.run.attempt = attempt_of(recording::History{recording});
        if (!recording.has_ended()) {
            return Verdict{Verdict::Kind::mismatched, "the run is not finished"};
        }
        replay_for_score(verifier, std::move(recording), examined);
        return verdict_on(verifier, header, examined.run);
    });
    return examined;
}

void keep_local_name(Verifier& verifier, const std::string& name, Examined& examined) {
    scores::Stored stored = examined.run.stored;
    const Recording recording = recording::parse_recording(stored.recording);
    if (!has_name(recording, name)) {
        stored.recording = recording::to_lines(renamed(recording, stored.row.player, name));
        stored.row.player = name;
        Examined again = examine_row(verifier, std::move(stored));
        examined.verdict = std::move(again.verdict);
        examined.run = std::move(again.run);
    }
}

}  // namespace host::session
