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
struct Finding {
    /// Empty if it is no game.
    std::optional<About> about{};
    /// Why not. Safe to print.
    std::string problem{};
    std::optional<runner::LibraryProblem> flaw{};
    bool timed_out = false;
};

/// The finding for a library that did not load within the time limit.
Finding time_out_of(const Path& library);

/// Findings hold while a file keeps its stamp. Descriptors and time-outs outlast the process. Other
/// failures do not, since installing a dependency mends one and leaves the file as it was.
class Cache {
public:
    /// Without a folder, or with one that cannot be used, nothing outlasts the process.
    explicit Cache(std::optional<Path> folder);

    /// Null if there is none.
    const Finding* find(const Path& library, const platform::FileStamp& stamp);

    /// Unless `may_last`, the finding is not saved.
    void add(const Path& library, const platform::FileStamp& stamp, Finding finding, bool may_last);

    /// Replaces the file in one step, if there is news. Of two hosts that do so at once, one loses
    /// its news, which costs only the time to learn it again.
    void save();

private:
    struct Entry {
        platform::FileStamp stamp;
        Finding finding;
        bool lasts;
    };

    void read_once();

    std::optional<Path> folder_;
    std::map<std::string, Entry> entries_;
    bool is_read_ = false;
    bool has_news_ = false;
};

}  // namespace host::catalog
