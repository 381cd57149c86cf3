#include "web/runs/inbox.hpp"

#include <utility>

namespace host::web {
namespace {

/// A page connects again by itself.
void turn_away(Socket& socket) {
    socket.close(CloseCode::going_away, "The run has just been suspended.");
}

}  // namespace

bool Inbox::push(Event event) {
    {
        const std::lock_guard lock{mutex_};
        if (is_closed_) {
            return false;
        }
        if (event.kind == Event::Kind::left) {
            sockets_.erase(event.socket);
        } else if (event.socket) {
            sockets_.insert(event.socket);
        }
        events_.push_back(std::move(event));
    }
    changed_.notify_one();
    return true;
}

std::optional<Event> Inbox::take(Clock::time_point deadline) {
    std::unique_lock lock{mutex_};
    changed_.wait_until(lock, deadline, [this] { return is_stopping_ || !events_.empty(); });
    if (is_stopping_ || events_.empty()) {
        return std::nullopt;
    }
    Event event = std::move(events_.front());
    events_.pop_front();
    return event;
}

void Inbox::stop() {
    const std::lock_guard lock{mutex_};
    is_stopping_ = true;
    changed_.notify_one();
}

bool Inbox::is_stopping() const {
    const std::lock_guard lock{mutex_};
    return is_stopping_;
}

void Inbox::close() {
    const std::lock_guard lock{mutex_};
    is_closed_ = true;
    events_.clear();
    for (const std::shared_ptr<Socket>& socket : std::exchange(sockets_, {})) {
        turn_away(*socket);
    }
}

void connect(const std::shared_ptr<Inbox>& inbox, const Event& joined) {
    const std::shared_ptr<Socket>& socket = joined.socket;
    if (!inbox->push(joined)) {
        turn_away(*socket);
        return;
    }
    // The socket owns these functions, so they must not own it.
    const std::weak_ptr<Socket> sender = socket;
    socket->listen(
        [inbox, sender](Received message) {
            inbox->push({.socket = sender.lock(), .message = std::move(message)});
        },
        [inbox, sender] {
            inbox->push({Event::Kind::left, sender.lock()});
        });
}

}  // namespace host::web
