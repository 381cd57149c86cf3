// The server's port.
#pragma once

#include "web/http/message.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace host::web {

/// One thread does all reading and writing, and never blocks. Requests are answered on others.
class Listener {
public:
    /// It may block, is called from many threads at once, and does not throw.
    using Answer = std::function<Response(const Request&)>;

    /// Whether a request's answer may be long in coming. The rest never queue behind those.
    using MayWait = bool (*)(const Request&);

    /// Opens the port. Throws Error.
    Listener(const std::string& address, std::uint16_t port, Answer answer, MayWait may_wait);
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    Listener(Listener&&) = delete;
    Listener& operator=(Listener&&) = delete;
    /// Gives what is still to be sent a moment to leave, and closes every connection.
    ~Listener();

    /// Where it can be reached: first from this machine, and then from others.
    [[nodiscard]] std::vector<std::string> urls() const;

    /// Returns at SIGTERM or SIGINT. The port is then closed, and the open connections go on.
    void await_signal();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace host::web
