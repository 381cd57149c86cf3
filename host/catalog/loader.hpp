// Loads libraries to learn what they are: several at once, and each only once.
#pragma once

#include "catalog/cache.hpp"
#include "platform/streams.hpp"
#include "runner/runner.hpp"

#include <future>
#include <map>
#include <optional>
#include <stop_token>
#include <vector>

namespace host::catalog {

class Loader {
public:
    explicit Loader(std::optional<Path> cache_folder) : cache_{std::move(cache_folder)} {}
    Loader(Loader&&) = default;
    Loader& operator=(Loader&&) = delete;
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    ~Loader() { stop_.request_stop(); }

    /// A result for each of `libraries`. Those that the cache lacks are loaded in the background.
    /// Without `patience`, this waits for them all. With it, this waits that long, and only if it
    /// had to begin a load; a library that is still loading then has no result.
    std::vector<std::optional<LoadResult>> results_for(
        const std::vector<Path>& libraries, const runner::Launch& launch,
        std::optional<Clock::duration> patience = {});

private:
    struct Load {
        /// Taken before the load began, so that a change since then is noticed.
        std::optional<platform::FileStamp> stamp;
        bool is_sandboxed = true;
        std::future<LoadResult> result;
    };

    void run_in_background(std::vector<std::packaged_task<LoadResult()>> tasks);
    LoadResult finish(const Path& library);

    Cache cache_;
    std::map<Path, Load> loads_;
    std::stop_source stop_;
    std::vector<std::future<void>> workers_;
};

}  // namespace host::catalog
