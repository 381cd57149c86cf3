// Waiting for something that gives no signal when it happens.
#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

namespace test {

/// Looks until `is_met`, and throws after a minute. `what` is for the error.
inline void await(const std::function<bool()>& is_met, const std::string& what) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (!is_met()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error{"waited in vain for " + what};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
}

}  // namespace test
