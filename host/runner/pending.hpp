// A search that goes on in the background while its caller does other things.
#pragma once

#include <chrono>
#include <future>
#include <stop_token>
#include <thread>
#include <utility>

namespace host::runner {

/// Destroying it cancels the search, which takes at most a tenth of a second.
template <typename Result>
class Pending {
public:
    Pending() = default;

    /// Calls `search` with a std::stop_token, in a thread of its own.
    template <typename Search>
    explicit Pending(Search search) {
        std::packaged_task<Result(std::stop_token)> task{std::move(search)};
        result_ = task.get_future();
        thread_ = std::jthread{std::move(task)};
    }

    /// Whether there is a search that has been neither taken nor cancelled.
    [[nodiscard]] bool is_awaited() const { return result_.valid(); }

    /// Tells the search to stop, and does not wait for that.
    void cancel() {
        thread_.request_stop();
        result_ = {};
    }

    /// Waits for at most `patience`.
    [[nodiscard]] bool is_ready(std::chrono::milliseconds patience = {}) const {
        return result_.wait_for(patience) == std::future_status::ready;
    }

    /// Waits for the result, or throws what the search threw. Call it once.
    Result take() { return result_.get(); }

private:
    std::future<Result> result_;
    std::jthread thread_;
};

}  // namespace host::runner
