// The recordings that were replayed last. A replay takes many requests, and reading a long
// recording takes longer than playing it.
#pragma once

#include "recording/history.hpp"
#include "scores/contests/rules.hpp"

#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <string>

namespace host::web {

class RecentRecordings {
public:
    /// The recording that `text` spells, with its seed if that is secret. Throws
    /// recording::BadRecording.
    std::shared_ptr<const recording::History> read(const std::string& text,
                                                   const scores::Contests& contests);

private:
    struct Entry {
        std::string text;
        std::shared_ptr<const recording::History> history;
    };

    std::shared_ptr<const recording::History> find(const std::string& text);
    void add(Entry entry);

    std::mutex mutex_;
    /// Oldest first.
    std::deque<Entry> entries_;
    std::size_t text_bytes_ = 0;
};

}  // namespace host::web
