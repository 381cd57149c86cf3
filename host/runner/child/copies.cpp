// The answers to KeepCopy and RestoreCopy, which make undo quick.
#include "core/limits.hpp"
#include "platform/memory.hpp"
#include "runner/child/request_handler.hpp"

#include <algorithm>

namespace host::runner {

protocol::Reply RequestHandler::answer(const protocol::KeepCopy& request, Reader& /*rest*/) {
    destroy_copies_except(request.still_wanted);
    // A copy is no larger than all that is in use, so it cannot take the game to its limit.
    if (platform::memory_in_use() > platform::memory_at_start() + limits::undo_memory_bytes) {
        return protocol::CopyKept{false};
    }
    begin(Call::copy);
    copies_.try_emplace(request.number, slots_.front().value());
    return protocol::CopyKept{true};
}

protocol::Reply RequestHandler::answer(const protocol::RestoreCopy& request, Reader& /*rest*/) {
    destroy(slots_.front());
    begin(Call::copy);
    slots_.front().emplace(copies_.at(request.number));
    return protocol::Copied{};
}

void RequestHandler::destroy_copies_except(const std::vector<std::uint64_t>& numbers) {
    for (auto copy = copies_.begin(); copy != copies_.end();) {
        if (std::ranges::find(numbers, copy->first) == numbers.end()) {
            begin(Call::destroy);
            copy = copies_.erase(copy);
        } else {
            ++copy;
        }
    }
}

}  // namespace host::runner
