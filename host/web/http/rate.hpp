// A limit on how often something may happen.
#pragma once

#include "platform/streams.hpp"

#include <algorithm>

namespace host::web {

/// It allows `at_once` events with no time between them, and then `a_second`.
class Rate {
public:
    Rate(int a_second, int at_once)
        : period_{Clock::duration{std::chrono::seconds{1}} / a_second},
          allowance_{period_ * (at_once - 1)} {}

    /// When the next event is allowed, which may be in the past.
    [[nodiscard]] Clock::time_point next_allowed() const { return paid_until_ - allowance_; }

    void count(Clock::time_point now) { paid_until_ = std::max(paid_until_, now) + period_; }

    /// Whether it is as if nothing had been counted.
    [[nodiscard]] bool is_rested(Clock::time_point now) const { return paid_until_ <= now; }

private:
    Clock::duration period_;
    Clock::duration allowance_;
    Clock::time_point paid_until_{};
};

}  // namespace host::web
