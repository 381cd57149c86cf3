// Merging other data folders' scores, and recordings that were handed in.
#pragma once

#include "scores/merge/destination.hpp"
#include "session/examine.hpp"
#include "session/verifier.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace host::session {

/// What became of one file's scores. Its text is not yet safe to print.
struct MergedFile {
    std::int64_t added = 0;
    std::int64_t already_here = 0;
    /// How many of those are here under another name than the file's, by the name here.
    std::map<std::string, std::int64_t> other_names{};
    /// How many were left out with nothing wrong in them, by cause.
    std::map<std::string, std::int64_t> left_out{};
    /// Those that do not follow from their recordings, or that break a contest's rules.
    std::vector<Remark> refused{};
    /// Those that earned another score than was recorded.
    std::vector<Remark> corrected{};
    /// Why the file, or the rest of it, could not be read, as a clause.
    std::string problem{};
};

struct Withdrawal {
    Remark remark{};
    /// Where its recording is kept.
    Path file{};
};

struct MergeEnd {
    /// Scores that were stored, and that an earlier attempt has put past their contest's limit.
    std::vector<Withdrawal> withdrawn{};
    std::vector<scores::TextUpdate> text_problems{};
};

/// Whatever is wrong with a file is in its report. Error is thrown only for this data folder.
class Merger {
public:
    using Progress = std::function<void(std::size_t done, std::size_t total)>;

    explicit Merger(Session& session);

    MergedFile merge(const Path& file, const Progress& progress);

    /// Call this after the last file.
    MergeEnd finish();

private:
    void merge_database(const Path& file, const Progress& progress);
    void merge_recording(recording::Recording recording);
    /// Counts a score that needs no replay, since it is here as it stands or has been removed.
    bool is_settled(const scores::Stored& claimed);
    [[nodiscard]] std::optional<scores::Stored> stored_here(const std::string& run_id) const;
    void take(Examined examined);
    void store_batch();
    void count_repeat(const scores::Stored& arrived);

    DataFolder data_;
    scores::Destination destination_;
    scores::Store store_;
    Verifier verifier_;
    /// The contests that the files have had attempts at.
    std::set<std::string, std::less<>> contests_;

    MergedFile report_;
    std::vector<scores::Attempt> attempts_;
    std::vector<scores::VerifiedRun> batch_;
    std::size_t batch_bytes_ = 0;
};

}  // namespace host::session
