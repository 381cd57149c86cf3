// A progress bar for commands that take a while.
#pragma once

#include "platform/streams.hpp"

#include <cstdint>
#include <string>

namespace host::cli {

/// One line on standard error, if that is a terminal. It is gone once the work is done.
class Progress {
public:
    Progress(std::string label, std::uint64_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    Progress(Progress&&) = delete;
    Progress& operator=(Progress&&) = delete;
    ~Progress() { clear(); }

    /// Redraws the bar, but no more often than an eye can follow.
    void update(std::uint64_t done);

    /// Makes way for other output, until the next update.
    void clear() noexcept;

private:
    std::string label_;
    std::uint64_t total_;
    bool is_shown_ = platform::is_terminal(platform::Stream::error);
    std::size_t drawn_width_ = 0;
    Clock::time_point next_draw_{};
};

}  // namespace host::cli
