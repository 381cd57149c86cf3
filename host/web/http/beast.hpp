// What the files that use Beast share. Beast is slow to compile, so they are few.
#pragma once

#include "web/http/message.hpp"

// Boost 1.74's Asio uses std::exchange without including this.
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/error.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include <memory>

namespace host::web {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using Tcp = asio::ip::tcp;
using HttpRequest = http::request<http::string_body>;

/// What follows a read or a write. With one type for them all, each of Beast's operations is
/// compiled once.
using Completion = std::function<void(beast::error_code, std::size_t)>;

/// A client's connection, which counts towards the limit for as long as this exists.
struct Client {
    Tcp::socket socket;
    std::shared_ptr<void> counted;
};

/// Hands a request over, and later calls back with its response on the connection's own thread.
using Dispatch = std::function<void(Request, std::function<void(Response)>)>;

/// Answers the client's requests, one after another, until either side closes.
void serve_requests(Client client, Dispatch dispatch);

/// Completes the handshake that `request` began, and calls `on_open` even if that fails.
void open_web_socket(Client client, HttpRequest request,
                     std::function<void(const std::shared_ptr<Socket>&)> on_open);

}  // namespace host::web
