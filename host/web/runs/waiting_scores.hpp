// Stores the scores that could not be stored when their runs ended.
#pragma once

#include "web/site/site.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace host::web {

class WaitingScores {
public:
    /// Stores those that an earlier server has left.
    explicit WaitingScores(const Site& site);

    /// Another score is waiting, in a save that is not locked. A thread of its own tries again,
    /// less and less often, until none is left.
    void add();

private:
    /// False if any is still waiting.
    [[nodiscard]] bool store_all() const;
    void keep_trying(const std::stop_token& stop);

    const Site& site_;
    std::mutex mutex_;
    std::condition_variable_any added_;
    bool is_added_;
    std::jthread thread_;
};

}  // namespace host::web
