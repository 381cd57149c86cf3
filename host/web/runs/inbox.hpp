// How other threads reach the thread of a run.
#pragma once

#include "platform/streams.hpp"
#include "web/http/socket.hpp"

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>

namespace host::web {

struct Event {
    enum class Kind {
        joined,
        bot_joined,
        message,
        left,
        seated,  ///< `player` has taken the second seat.
        remove,  ///< The run is given up.
    };

    Kind kind = Kind::message;
    std::shared_ptr<Socket> socket{};
    /// Who has joined. It is empty for a watcher who has no name.
    std::string player{};
    Received message{};
};

class Inbox {
public:
    /// False if the run's thread has closed the inbox.
    bool push(Event event);

    /// Empty once `deadline` has passed, or the server is stopping.
    std::optional<Event> take(Clock::time_point deadline);

    /// Tells the run that the server is stopping.
    void stop();
    [[nodiscard]] bool is_stopping() const;

    /// Refuses all later events, and closes the sockets that the run's thread has left open: those
    /// that it never heard of, or all of them if it has failed.
    void close();

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Event> events_;
    /// Those that have joined and not left.
    std::set<std::shared_ptr<Socket>> sockets_;
    bool is_stopping_ = false;
    bool is_closed_ = false;
};

/// Tells `inbox` that a socket has `joined`, and later of its messages and that it has left.
void connect(const std::shared_ptr<Inbox>& inbox, const Event& joined);

}  // namespace host::web
