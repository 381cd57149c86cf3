// A two-way pipe to a child, whose near end never blocks.
#pragma once

#include "platform/windows/win32.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace host::platform::windows {

/// Anonymous pipes can only block, so this is a named one with a transfer under way in each
/// direction. Those point into the object, which therefore stays where it is.
class Pipe {
public:
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    Pipe(Pipe&&) = delete;
    Pipe& operator=(Pipe&&) = delete;
    ~Pipe();

    /// The child's end, which blocks and can be inherited. It stays open here too, so the pipe
    /// never breaks: a child's end is told by its process alone.
    [[nodiscard]] HANDLE far_end() const { return far_.get(); }

    /// Starts to send the beginning of `bytes`, and returns how much: 0 until writable() is set.
    std::size_t offer(std::string_view bytes);
    [[nodiscard]] HANDLE writable() const { return outgoing_.done.get(); }

    /// All that was in the pipe when the call began, which is nothing until readable() is set.
    std::string take();
    [[nodiscard]] HANDLE readable() const { return incoming_.done.get(); }

private:
    struct Transfer {
        Handle done = make_event(Reset::manual);
        OVERLAPPED state{};
        std::string buffer;
    };

    void start_reading();

    Transfer incoming_;
    Transfer outgoing_;
    Handle near_;
    Handle far_;
};

}  // namespace host::platform::windows
