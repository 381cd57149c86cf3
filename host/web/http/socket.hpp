// A WebSocket, as a run sees it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace host::web {

/// The codes of RFC 6455.
enum class CloseCode : std::uint16_t {
    normal = 1000,
    going_away = 1001,
    not_text = 1003,
    too_large = 1009,
    failed = 1011,
};

/// A message to send. Many sockets may hold the same one.
using SharedText = std::shared_ptr<const std::string>;

struct Received {
    /// Valid UTF-8.
    std::string text{};
    /// The socket stops reading while a few of these exist, so a client cannot run ahead of a game.
    std::shared_ptr<void> unhandled{};
};

/// No call blocks, and any thread may make one. Once the socket has closed, they do nothing.
class Socket {
public:
    Socket() = default;
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    Socket(Socket&&) = delete;
    Socket& operator=(Socket&&) = delete;
    virtual ~Socket() = default;

    /// Has `on_message` called for each message, and then `on_close` once. Neither may block.
    virtual void listen(std::function<void(Received)> on_message,
                        std::function<void()> on_close) = 0;

    /// A client that falls too far behind is dropped.
    virtual void send(SharedText text) = 0;

    /// Closes after what has been sent. A `reason` of over 120 bytes is cut.
    virtual void close(CloseCode code, std::string reason) = 0;
};

}  // namespace host::web
