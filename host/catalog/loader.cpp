#include "catalog/loader.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>

namespace host::catalog {
namespace {

/// Loading is mostly waiting, above all for a library that hangs.
constexpr std::size_t loads_at_once = 16;

LoadResult try_to_load(const Path& library, const runner::Launch& launch) {
    try {
        return {runner::Runner{launch, library}.about()};
    } catch (const runner::Fault& fault) {
        return fault.kind == runner::Fault::Kind::timed_out
                   ? time_out_of(library)
                   : LoadResult{.message = fault.what(), .problem = fault.problem};
    }
}

template <typename Value>
bool is_ready(const std::future<Value>& future, Clock::time_point deadline) {
    return future.wait_until(deadline) == std::future_status::ready;
}

}  // namespace

std::vector<std::optional<LoadResult>> Loader::results_for(
    const std::vector<Path>& libraries, const runner::Launch& launch,
    std::optional<Clock::duration> patience) {
    runner::Launch stoppable = launch;
    stoppable.stop = stop_.get_token();
    std::vector<std::optional<LoadResult>> results;
    std::vector<std::packaged_task<LoadResult()>> tasks;
    for (const Path& library : libraries) {
        const auto stamp = platform::stamp_of(library);
        const LoadResult* known = stamp ? cache_.find(library, *stamp) : nullptr;
        results.push_back(known != nullptr ? std::optional{*known} : std::nullopt);
        const auto begun = loads_.find(library);
        if (known == nullptr && (begun == loads_.end() || begun->second.stamp != stamp)) {
            auto& task = tasks.emplace_back([=] { return try_to_load(library, stoppable); });
            loads_[library] = {stamp, launch.sandboxed, task.get_future()};
        }
    }

    const Clock::time_point deadline =
        Clock::now() + (patience && !tasks.empty() ? *patience : Clock::duration{});
    run_in_background(std::move(tasks));
    for (std::size_t index = 0; index < libraries.size(); ++index) {
        const Path& library = libraries[index];
        if (!results[index] && (!patience || is_ready(loads_.at(library).result, deadline))) {
            results[index] = finish(library);
        }
    }
    cache_.save();
    return results;
}

void Loader::run_in_background(std::vector<std::packaged_task<LoadResult()>> tasks) {
    std::erase_if(workers_, [](const std::future<void>& worker) { return is_ready(worker, {}); });
    const std::size_t count = tasks.size();
    const auto work = [queue = std::make_shared<decltype(tasks)>(std::move(tasks)),
                       next = std::make_shared<std::atomic<std::size_t>>(0),
                       stop = stop_.get_token()] {
        for (std::size_t taken = 0;
             !stop.stop_requested() && (taken = (*next)++) < queue->size();) {
            // The bundled games come last, and must not have to wait behind a stranger's slow ones.
            (*queue)[queue->size() - 1 - taken]();
        }
    };
    for (std::size_t started = 0; started < std::min(count, loads_at_once); ++started) {
        workers_.push_back(std::async(std::launch::async, work));
    }
}

LoadResult Loader::finish(const Path& library) {
    Load load = std::move(loads_.extract(library).mapped());
    LoadResult result = load.result.get();
    if (load.stamp) {
        // What loads without the sandbox may not load within it.
        cache_.add(library, *load.stamp, result, load.is_sandboxed);
    }
    return result;
}

}  // namespace host::catalog
