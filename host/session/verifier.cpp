#include "session/verifier.hpp"
#include "platform/environment.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/contests/name.hpp"
#include "session/computer_check.hpp"
#include "session/contest_check.hpp"
#include "session/difference.hpp"
#include "session/resume.hpp"
#include "session/run.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <utility>

namespace host::session {
namespace {

Verdict compare(const scores::Stored& stored, const Run& run, const scores::Contests& contests) {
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
    expect("variant", as_text(row.variant),
           as_text(scores::stored_variant(run.recording().header.contest, score.variant)));
    expect("outcome", row.outcome, name_of(score.outcome));
    expect("assisted", row.assisted, run.is_assisted());
    expect("details",
           stored.odd_details ? in_quotes(*stored.odd_details) : describe_details(row.details),
           describe_details(score.details));
    expect("played_at", row.played_at, run.recording().events.back().text);
    expect("source", row.source(), std::string_view{"played"});
    expect("the game's score_order", name_of(stored.score_order), name_of(run.game().score_order));
    expect("run", stored.run_id, run.recording().header.run_id);
    differences.push_back(describe_difference(run.history(), score));
    differences.push_back(contest_refusal(run.history(), run.game(), score, contests));
    std::erase(differences, "");
    // This takes long, and may not be possible, so it is left out if the score fails anyway.
    if (std::string refusal = differences.empty() ? computer_refusal(run) : ""; !refusal.empty()) {
        differences.push_back(std::move(refusal));
    }
    return {differences.empty() ? Verdict::Kind::verified : Verdict::Kind::mismatched,
            join(differences, "; ")};
}

}  // namespace

Verdict verdict_of(const std::function<Verdict()>& judge) {
    try {
        return judge();
    } catch (const recording::Unplayable& unplayable) {
        return {Verdict::Kind::not_checkable, unplayable.what()};
    } catch (const recording::BadRecording& bad) {
        return {Verdict::Kind::mismatched, fmt::format("in its recording, {}", bad.what())};
    } catch (const PluginError& error) {
        return {Verdict::Kind::not_checkable, error.what()};
    }
}

Verdict Verifier::check(const scores::Stored& stored) {
    if (stored.recording.empty()) {
        // The host stores a played score and its recording together, so someone else wrote this
        // row.
        return stored.row.imported
                   ? Verdict{Verdict::Kind::not_checkable, "it was imported, and has no recording"}
                   : Verdict{Verdict::Kind::mismatched,
                             "it is marked as played, but has no recording"};
    }
    return verdict_of([&]() -> Verdict {
        recording::Recording recording = recording::parse_recording(stored.recording);
        if (recording.header.game != stored.row.game) {
            return {Verdict::Kind::mismatched, "its recording is of " + recording.header.game};
        }
        fill_in_seed(recording.header, contests_);
        runner::Runner runner = loaded_game(recording.header).fresh();
        return compare(stored, Run{std::move(runner), std::move(recording)}, contests_);
    });
}

void Verifier::check_all(const scores::Store& store, const std::optional<std::string>& game,
                         const Report& report) {
    struct Job {
        scores::Stored stored;
        std::future<Verdict> verdict{};
    };
    const std::map<std::int64_t, std::string> past_limit = store.past_limit();
    std::deque<Job> jobs;
    const auto report_until = [&](std::size_t left) {
        for (; jobs.size() > left; jobs.pop_front()) {
            const Verdict verdict = jobs.front().verdict.get();
            const auto extra = past_limit.find(jobs.front().stored.row.id);
            report(jobs.front().stored,
                   extra == past_limit.end() || verdict.kind == Verdict::Kind::mismatched
                       ? verdict
                       : Verdict{Verdict::Kind::mismatched, extra->second});
        }
    };
    const std::size_t processors = platform::processor_count();
    store.for_each(game, [&](const scores::Stored& stored) {
        Job& job = jobs.emplace_back(Job{stored});
        job.verdict =
            std::async(stored.recording.empty() ? std::launch::deferred : std::launch::async,
                       [this, &job] { return check(job.stored); });
        report_until(processors);
    });
    report_until(0);
}

const runner::Runner& Verifier::loaded_game(const recording::Header& header) {
    const std::scoped_lock lock{mutex_};
    if (const auto loaded = loaded_.find(header.game); loaded != loaded_.end()) {
        return loaded->second;
    }
    if (const auto known = unloadable_.find(header.game); known != unloadable_.end()) {
        throw PluginError{"{}", known->second};
    }
    try {
        return loaded_.emplace(header.game, load_recorded_game(session_, header).runner)
            .first->second;
    } catch (const PluginError& error) {
        unloadable_[header.game] = error.what();
        throw;
    }
}

}  // namespace host::session
