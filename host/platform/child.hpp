// A process that serves this one and is not trusted. parent.hpp is its view of the same link.
#pragma once

#include "platform/library_copy.hpp"
#include "platform/path.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::platform {

/// How a process ended.
struct Ending {
    enum class Kind {
        exited,
        crashed,
        aborted,
        stack_overflow,
        out_of_memory,
        killed,  ///< From outside.
    };

    Kind kind = Kind::exited;
    /// For `exited`.
    int status = 0;
    /// For `crashed` and `killed`, the system's words: "segmentation fault".
    std::string detail{};
    /// It had asked for epoll or eventfd, which the sandbox denies.
    bool was_denied_events = false;
};

/// The child has a channel to this process, an empty standard input, and a standard output and
/// error that this process collects. It inherits nothing else that is open, and Ctrl-C does not
/// reach it. It does not outlive this object, this process, or the thread that started it.
class Child {
public:
    /// With a `memory_limit`, in bytes, the child is isolated: it gets no environment and no
    /// terminal, and its confine() is to be given the same limit. A system applies the limit on
    /// whichever side it can. The child can load `library`, which must outlive it. Throws
    /// std::system_error.
    Child(const Path& program, const std::vector<std::string>& arguments,
          std::optional<std::uint64_t> memory_limit, const LibraryCopy* library = nullptr);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    Child(Child&&) = delete;
    Child& operator=(Child&&) = delete;
    ~Child();

    struct Traffic {
        /// How much of what was offered has gone.
        std::size_t sent = 0;
        std::string received{};
        std::string printed{};
        /// Set once the child has ended and nothing more is to be received.
        std::optional<Ending> ending{};
    };

    /// Sends what it can of `offered`, and takes a bounded amount of what has come. It returns when
    /// anything has moved, or after `patience` at the latest, and may return with nothing. What the
    /// child printed before it sent something arrives no later than that does.
    Traffic exchange(std::string_view offered, std::chrono::milliseconds patience);

    /// What the child last gave to Parent::show_progress(), at first 0. It outlasts the child.
    [[nodiscard]] std::uint64_t progress() const;

    /// How much of `elapsed`, which has just passed, the child spent on its own account: running,
    /// or waiting by its own choice. The rest it was held up, because other processes had the
    /// processors. This is an estimate, from what has changed since the last call.
    std::chrono::nanoseconds own_part_of(std::chrono::nanoseconds elapsed);

    /// From now on, the child gives way to other processes, as far as the system allows.
    void lower_priority();

    /// Ends the child, if it has not ended, and waits until it is gone.
    void kill() noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace host::platform
