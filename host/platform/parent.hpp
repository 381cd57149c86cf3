// The process that started this one as a Child (see child.hpp).
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace host::platform {

/// Make one, first thing. From then on this process dies with its parent, a crash opens no dialog
/// box, and standard output is unbuffered, so that a crash loses none of it.
class Parent {
public:
    /// Throws std::system_error if this process was not started as a Child.
    Parent();

    /// Waits for bytes, and returns how many it put in `buffer`: 0 if the channel is closed.
    [[nodiscard]] std::size_t receive(std::span<char> buffer) const;

    /// False if the channel is closed.
    [[nodiscard]] bool send(std::string_view bytes) const;

    /// A store to shared memory: cheap enough for every call into a game.
    void show_progress(std::uint64_t word) { progress_->store(word, std::memory_order_relaxed); }

    /// Helps the parent to tell a stack overflow, a lack of memory or a denied call from other
    /// crashes, where it needs help. This displaces a sanitizer's own handling of crashes.
    void explain_crashes();

private:
    std::intptr_t incoming_;
    std::intptr_t outgoing_;
    std::atomic<std::uint64_t>* progress_;
};

}  // namespace host::platform
