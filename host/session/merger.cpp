#include "session/merger.hpp"

#include "platform/environment.hpp"
#include "recording/rename.hpp"
#include "recording/saves.hpp"
#include "scores/contests/name.hpp"
#include "scores/merge/source.hpp"

#include <deque>
#include <future>
#include <system_error>
#include <utility>

namespace host::session {
namespace {

/// A commit waits for the disk, so scores are stored in batches. No lock is held between those.
constexpr std::size_t most_batch_runs = 200;
constexpr std::size_t most_batch_bytes = std::size_t{16} << 20U;

constexpr std::string_view removed_cause = "its player was removed";

/// Empty for a database. Throws BadSource.
std::optional<recording::Recording> recording_in(const Path& file) {
    try {
        if (scores::is_database(file)) {
            return std::nullopt;
        }
        return recording::read_save({file, platform::File::Mode::read});
    } catch (const std::system_error& error) {
        throw scores::BadSource{"{}", error.what()};
    } catch (const recording::BadRecording& bad) {
        throw scores::BadSource{"it is no score database and, as a recording, {}", bad.what()};
    }
}

bool are_of_one_run(const scores::Stored& here, const scores::Stored& arrived) {
    try {
        return recording::is_same_run(recording::parse_recording(here.recording),
                                      recording::parse_recording(arrived.recording));
    } catch (const recording::BadRecording&) {
        return false;
    }
}

}  // namespace

Merger::Merger(Session& session)
    : data_{session.data}, destination_{data_}, store_{data_}, verifier_{session} {}

MergedFile Merger::merge(const Path& file, const Progress& progress) {
    try {
        if (std::optional<recording::Recording> recording = recording_in(file)) {
            merge_recording(*std::move(recording));
        } else {
            merge_database(file, progress);
        }
    } catch (const scores::BadSource& bad) {
        report_.problem = bad.what();
    }
    store_batch();
    return std::exchange(report_, {});
}

void Merger::merge_recording(recording::Recording recording) {
    if (destination_.is_removed(recording.header.run_id)) {
        ++report_.left_out[std::string{removed_cause}];
    } else {
        take(examine_recording(verifier_, std::move(recording)));
    }
}

void Merger::merge_database(const Path& file, const Progress& progress) {
    const scores::Source source{file};
    attempts_ = source.attempts();
    store_batch();

    std::deque<std::future<Examined>> jobs;
    const auto take_until = [&](std::size_t left) {
        for (; jobs.size() > left; jobs.pop_front()) {
            take(jobs.front().get());
        }
    };
    const std::size_t processors = platform::processor_count();
    std::size_t done = 0;
    for (const std::int64_t id : source.ids()) {
        progress(done++, source.ids().size());
        std::optional<scores::Stored> claimed;
        try {
            claimed = source.find(id);
        } catch (const scores::BadSource&) {
            take_until(0);
            throw;
        }
        if (claimed && !is_settled(*claimed)) {
            jobs.push_back(
                std::async(claimed->recording.empty() ? std::launch::deferred : std::launch::async,
                           examine_row, std::ref(verifier_), *std::move(claimed)));
            take_until(processors);
        }
    }
    take_until(0);
}

bool Merger::is_settled(const scores::Stored& claimed) {
    if (destination_.is_removed(claimed.run_id)) {
        ++report_.left_out[std::string{removed_cause}];
        return true;
    }
    std::optional<scores::Stored> here = stored_here(claimed.run_id);
    if (here) {
        here->row.id = claimed.row.id;
    }
    const bool is_here = here && here->row == claimed.row && here->recording == claimed.recording;
    report_.already_here += is_here ? 1 : 0;
    return is_here;
}

std::optional<scores::Stored> Merger::stored_here(const std::string& run_id) const {
    const std::optional<std::int64_t> id = destination_.score_of(run_id);
    return id ? store_.find(*id) : std::nullopt;
}

void Merger::take(Examined examined) {
    if (const auto name = destination_.player_of_attempt(examined.run.stored.run_id);
        name && examined.verdict.kind == Verdict::Kind::verified) {
        keep_local_name(verifier_, *name, examined);
    }
    const scores::Row& row = examined.run.stored.row;
    // A run that gets no score was an attempt all the same.
    if (examined.run.attempt) {
        attempts_.push_back(*examined.run.attempt);
    }
    if (examined.verdict.kind == Verdict::Kind::not_checkable) {
        ++report_.left_out[examined.verdict.reason];
    } else if (examined.verdict.kind == Verdict::Kind::mismatched) {
        report_.refused.push_back({row, examined.verdict.reason});
    } else {
        if (!examined.correction.empty()) {
            report_.corrected.push_back({row, examined.correction});
        }
        batch_bytes_ += examined.run.stored.recording.size();
        batch_.push_back(std::move(examined.run));
    }
    if (batch_.size() >= most_batch_runs || batch_bytes_ >= most_batch_bytes) {
        store_batch();
    }
}

void Merger::store_batch() {
    for (const scores::Attempt& attempt : attempts_) {
        contests_.insert(attempt.contest);
    }
    destination_.add_attempts(std::exchange(attempts_, {}));
    const std::vector<scores::Arrival> arrivals = destination_.add(batch_);
    for (std::size_t index = 0; index < batch_.size(); ++index) {
        using enum scores::Arrival::Kind;
        const scores::Stored& stored = batch_[index].stored;
        switch (arrivals[index].kind) {
            case added: ++report_.added; break;
            case stored_already: count_repeat(stored); break;
            case removed: ++report_.left_out[std::string{removed_cause}]; break;
            case past_limit: report_.refused.push_back({stored.row, arrivals[index].refusal});
        }
    }
    batch_.clear();
    batch_bytes_ = 0;
}

void Merger::count_repeat(const scores::Stored& arrived) {
    const scores::Stored here = stored_here(arrived.run_id).value_or(arrived);
    if (!are_of_one_run(here, arrived)) {
        report_.refused.push_back(
            {arrived.row, fmt::format("another playing of the same run is here, as #{} by {}",
                                      here.row.id, here.row.player)});
        return;
    }
    ++report_.already_here;
    if (here.row.player != arrived.row.player) {
        ++report_.other_names[here.row.player];
    }
}

MergeEnd Merger::finish() {
    MergeEnd end;
    std::vector<scores::Row> rows;
    for (const auto& [id, refusal] : store_.past_limit()) {
        const std::optional<scores::Stored> stored = store_.find(id);
        if (stored && contests_.contains(scores::contest_of(stored->row.variant))) {
            // The attempts that displace it are only a source's word, so it can be merged again.
            const Path file = data_.logs() / fmt::format("withdrawn-{}.jsonl", id);
            platform::make_private_folder(data_.logs());
            platform::replace_file(file, stored->recording);
            end.withdrawn.push_back({{stored->row, refusal}, file});
            rows.push_back(stored->row);
        }
    }
    end.text_problems = destination_.finish(rows);
    return end;
}

}  // namespace host::session
