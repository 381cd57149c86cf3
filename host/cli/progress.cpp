#include "cli/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace host::cli {

Progress::Progress(std::string label, std::uint64_t total)
    : label_{std::move(label)}, total_{total} {}

void Progress::update(std::uint64_t done) {
    constexpr std::uint64_t bar_width = 30;
    if (!is_shown_ || total_ == 0 || Clock::now() < next_draw_) {
        return;
    }
    next_draw_ = Clock::now() + std::chrono::milliseconds{100};
    const std::string filled(std::min(done, total_) * bar_width / total_, '#');
    const std::string line =
        fmt::format("{} [{:.<{}}] {} of {}", label_, filled, bar_width, done, total_);
    drawn_width_ = line.size();
    platform::write_error('\r' + line);
}

void Progress::clear() noexcept {
    if (drawn_width_ > 0) {
        platform::write_error('\r' + std::string(std::exchange(drawn_width_, 0), ' ') + '\r');
    }
}

}  // namespace host::cli
