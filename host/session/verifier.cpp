#include "session/verifier.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "session/difference.hpp"
#include "session/resume.hpp"
#include "session/run.hpp"

#include <algorithm>
#include <utility>

namespace host::session {
namespace {

Verdict compare(const scores::Stored& stored, const Run& run) {
    const scores::Row& row = stored.row;
    const Score& score = run.step().score;
    if (!run.recording().has_ended() || !score.ranked) {
        return {Verdict::Kind::mismatched, "its recording does not end with a score for the table"};
    }
    std::vector<std::string> differences;
    const auto expect = [&](std::string_view column, const auto& in_table, const auto& in_replay) {
        if (in_table != in_replay) {
            differences.push_back(fmt::format("{} is {} in the table but {} in the replay", column,
                                              in_table, in_replay));
        }
    };
    const auto as_text = [](std::string_view text) { return fmt::format("\"{}\"", text); };
    expect("score", row.score, score.value);
    expect("player", as_text(row.player), as_text(run.history().player()));
    expect("variant", as_text(row.variant), as_text(score.variant));
    expect("outcome", row.outcome, name_of(score.outcome));
    expect("assisted", row.assisted, run.is_assisted());
    expect("details",
           stored.odd_details ? in_quotes(*stored.odd_details) : describe_details(row.details),
           describe_details(score.details));
    expect("played_at", row.played_at, run.recording().events.back().text);
    expect("source", row.source(), std::string_view{"played"});
    expect("the game's score_order", name_of(stored.score_order), name_of(run.game().score_order));
    expect("run", stored.run_id, run.recording().header.run_id);
    if (std::string difference = describe_difference(run.history(), score); !difference.empty()) {
        differences.push_back(std::move(difference));
    }
    return {differences.empty() ? Verdict::Kind::verified : Verdict::Kind::mismatched,
            join(differences, "; ")};
}

}  // namespace

Verdict Verifier::check(const scores::Stored& stored) {
    if (stored.recording.empty()) {
        // The host stores a played score and its recording together, so someone else wrote this
        // row.
        return stored.row.imported
                   ? Verdict{Verdict::Kind::not_checkable, "it was imported, and has no recording"}
                   : Verdict{Verdict::Kind::mismatched,
                             "it is marked as played, but has no recording"};
    }
    try {
        recording::Recording recording = recording::parse_recording(stored.recording);
        if (recording.header.game != stored.row.game) {
            return {Verdict::Kind::mismatched, "its recording is of " + recording.header.game};
        }
        return replay(stored, std::move(recording));
    } catch (const recording::Unplayable& unplayable) {
        return {Verdict::Kind::not_checkable, unplayable.what()};
    } catch (const recording::BadRecording& bad) {
        return {Verdict::Kind::mismatched, fmt::format("in its recording, {}", bad.what())};
    } catch (const PluginError& error) {
        return {Verdict::Kind::not_checkable, error.what()};
    }
}

runner::Runner Verifier::take_runner(const recording::Header& header) {
    if (auto idle = idle_.extract(header.game)) {
        return std::move(idle.mapped());
    }
    if (const auto known = unloadable_.find(header.game); known != unloadable_.end()) {
        throw PluginError{"{}", known->second};
    }
    try {
        return load_recorded_game(session_, header).runner;
    } catch (const PluginError& error) {
        unloadable_[header.game] = error.what();
        throw;
    }
}

Verdict Verifier::replay(const scores::Stored& stored, recording::Recording recording) {
    runner::Runner runner = take_runner(recording.header);
    Run run{std::move(runner), std::move(recording)};
    Verdict verdict = compare(stored, run);
    idle_.emplace(stored.row.game, std::move(run.runner()));
    return verdict;
}

}  // namespace host::session
