#include "runner/search_slots.hpp"

#include "runner/fault.hpp"

#include <algorithm>

namespace host::runner {

SearchSlots::SearchSlots(std::size_t count) : count_{std::max<std::size_t>(count, 1)} {}

SearchSlots::Held::Held(SearchSlots& slots, Purpose purpose, const std::stop_token& stop)
    : slots_{slots}, purpose_{purpose} {
    std::unique_lock lock{slots_.mutex_};
    std::list<Held*>& waiting = slots_.queue_for(purpose_).waiting;
    waiting.push_back(this);
    slots_.grant();
    if (!granted_.wait(lock, stop, [this] { return is_granted_; })) {
        waiting.remove(this);
        throw Cancelled{};
    }
}

SearchSlots::Held::~Held() {
    const std::scoped_lock lock{slots_.mutex_};
    --slots_.queue_for(purpose_).running;
    slots_.grant();
}

std::size_t SearchSlots::waiting() const {
    const std::scoped_lock lock{mutex_};
    return moves_.waiting.size() + hints_.waiting.size();
}

void SearchSlots::grant() {
    const auto grant_from = [this](Queue& queue, std::size_t most) {
        while (!queue.waiting.empty() && queue.running < most &&
               moves_.running + hints_.running < count_) {
            Held& next = *queue.waiting.front();
            queue.waiting.pop_front();
            ++queue.running;
            next.is_granted_ = true;
            next.granted_.notify_one();
        }
    };
    grant_from(moves_, count_);
    grant_from(hints_, std::max<std::size_t>(count_ - 1, 1));
}

}  // namespace host::runner
