// The memory that a Child and its Parent both map.
#pragma once

#include "platform/child.hpp"

#include <atomic>
#include <cstdint>

namespace host::platform {

struct SharedPage {
    std::atomic<std::uint64_t> progress;
    /// What the child's crash handlers made of a crash.
    std::atomic<Ending::Kind> crash;
    /// See Ending. It is no bool, since a child can write any value here.
    std::atomic<std::uint32_t> was_denied_events;
};

}  // namespace host::platform
