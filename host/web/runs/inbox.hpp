// How other threads reach the thread of a run.
#pragma once

#include "platform/streams.hpp"
#include "web/http/socket.hpp"

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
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

    /// Refuses all later events, and returns those that were not taken.
    std::deque<Event> close();

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Event> events_;
    bool is_stopping_ = false;
    bool is_closed_ = false;
};

/// Tells `inbox` that a socket has `joined`, and later of its messages and that it has left.
void connect(const std::shared_ptr<Inbox>& inbox, const Event& joined);

/// Closes the socket of someone who came just as a run's thread was ending. A page connects again.
void turn_away(Socket& socket);

}  // namespace host::web
