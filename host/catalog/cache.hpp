// What has been learnt about libraries, so that each is loaded once and not for every listing.
#pragma once

#include "core/model.hpp"
#include "platform/file.hpp"
#include "platform/path.hpp"
#include "runner/library/problem.hpp"

#include <map>
#include <optional>
#include <string>

namespace host::catalog {

/// What loading a library showed.
struct LoadResult {
    /// Empty if it is no game.
    std::optional<About> about{};
    /// Why it is none, in sentences that are safe to print.
    std::string message{};
    std::optional<runner::LibraryProblem> problem{};
    bool timed_out = false;
};

/// The result for a library that did not load within the time limit.
LoadResult time_out_of(const Path& library);

/// A result holds until its file changes. Descriptors and time-outs are saved for later processes.
/// Other failures are not, since installing a dependency mends one and leaves the file as it was.
class Cache {
public:
    /// Without a folder, or with one that cannot be used, nothing outlasts the process.
    explicit Cache(std::optional<Path> folder);

    /// Null if there is none.
    const LoadResult* find(const Path& library, const platform::FileStamp& stamp);

    /// Unless `may_last`, the result is not saved.
    void add(const Path& library, const platform::FileStamp& stamp, LoadResult result,
             bool may_last);

    /// Replaces the file in one step, if results were added. If two hosts do so at once, the
    /// results of one are lost, which costs only the time to load those libraries again.
    void save();

private:
    struct Entry {
        platform::FileStamp stamp;
        LoadResult result;
        bool lasts;
    };

    void read_once();

    std::optional<Path> folder_;
    std::map<std::string, Entry> entries_;
    bool is_read_ = false;
    bool has_changed_ = false;
};

}  // namespace host::catalog
