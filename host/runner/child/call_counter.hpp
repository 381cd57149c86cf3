// Shows the host which call into the game the runner is in.
#pragma once

#include "platform/parent.hpp"
#include "runner/protocol/call.hpp"

#include <cerrno>
#include <cstdint>

namespace host::runner {

class CallCounter {
public:
    explicit CallCounter(platform::Parent& host) : host_{host} {}

    /// Must come before each call into the game. It lets the host name the call in a fault, and
    /// time each call by itself.
    [[gnu::always_inline]] void begin(Call call) {
        host_.show_progress(Progress{++count, call}.word());
        // A crash is put down to a lack of memory by errno, which must not be an earlier call's.
        error_number_ = 0;
    }

    /// How many calls have begun.
    std::uint64_t count = 0;

private:
    platform::Parent& host_;
    /// Finding errno takes a call, which would be a large part of what a search spends here.
    int& error_number_ = errno;
};

}  // namespace host::runner
