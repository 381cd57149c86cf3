// One client's HTTP connection.
#include "web/http/beast.hpp"
#include "web/http/rate.hpp"
#include "web/http/url.hpp"
#include "web/limits.hpp"

#include "core/words.hpp"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <gamehost/words.hpp>

#include <optional>

namespace host::web {
namespace {

/// Beast would find these faults only after the route has started a run, which may be a contest's
/// attempt.
void check_handshake(const HttpRequest& message) {
    constexpr std::size_t key_size = 24;
    if (message[http::field::sec_websocket_version] != "13" ||
        message[http::field::sec_websocket_key].size() != key_size) {
        throw Refused{Status::bad_request,
                      "A request for a WebSocket needs the version 13 and a key of {} characters.",
                      key_size};
    }
}

Request to_request(HttpRequest& message, const Tcp::socket& socket) {
    beast::error_code unknown;
    Request request{.method = std::string{message.method_string()},
                    .host = std::string{message[http::field::host]},
                    .origin = std::string{message[http::field::origin]},
                    .body = std::move(message.body()),
                    .address = socket.remote_endpoint(unknown).address().to_string()};
    if (request.method == "WS" || message.count(http::field::host) != 1) {
        throw Refused{Status::bad_request, "A request needs a known method and one Host header."};
    }
    if (beast::websocket::is_upgrade(message)) {
        check_handshake(message);
        request.method = "WS";
    } else if (message.method() == http::verb::head) {
        request.method = "GET";
    }
    for (auto [each, end] = message.equal_range("X-Forwarded-For"); each != end; ++each) {
        const std::string addresses{each->value()};
        request.forwarded_for = gamehost::trim(addresses.substr(addresses.rfind(',') + 1));
    }
    read_target(std::string{message.target()}, request);
    for (const std::string& cookie : split(std::string{message[http::field::cookie]}, ';')) {
        if (const std::size_t sign = cookie.find('='); sign != std::string::npos) {
            request.cookies.emplace(gamehost::trim(cookie.substr(0, sign)),
                                    cookie.substr(sign + 1));
        }
    }
    return request;
}

Response unreadable_request(beast::error_code error) {
    if (error == http::error::body_limit) {
        return error_response(Status::too_large,
                              fmt::format("The request is larger than the limit of {} MiB.",
                                          limits::request_body_bytes >> 20U));
    }
    if (error == http::error::header_limit) {
        return error_response(Status::head_too_large,
                              fmt::format("The request's head is larger than the limit of {} KiB.",
                                          limits::request_head_bytes >> 10U));
    }
    return error_response(Status::bad_request, "That is not HTTP: " + error.message() + ".");
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(Client client, Dispatch dispatch)
        : client_{std::move(client)},
          dispatch_{std::move(dispatch)},
          timer_{client_.socket.get_executor()} {}

    void read_when_allowed() {
        timer_.expires_at(rate_.next_allowed());
        timer_.async_wait([self = shared_from_this()](beast::error_code) { self->read(); });
    }

private:
    Completion then(void (HttpConnection::*next)(beast::error_code)) {
        return [self = shared_from_this(), next](beast::error_code error, std::size_t) {
            ((*self).*next)(error);
        };
    }

    /// Closes the connection unless the client has done its part before the timer is set again.
    void time_client() {
        timer_.expires_after(limits::client_time());
        timer_.async_wait([weak = weak_from_this()](beast::error_code error) {
            // The timer may have been set again just as it ran out, which reports no error.
            const auto self = weak.lock();
            if (!error && self && self->timer_.expiry() <= Clock::now()) {
                self->client_.socket.close(error);
            }
        });
    }

    void read() {
        rate_.count(Clock::now());
        parser_.emplace();
        parser_->header_limit(limits::request_head_bytes);
        parser_->body_limit(limits::request_body_bytes);
        time_client();
        // Beast 1.74 overlooks the limit on a body if it reads the head and the body in one go.
        http::async_read_header(client_.socket, buffer_, *parser_, then(&HttpConnection::on_head));
    }

    void on_head(beast::error_code error) {
        if (error) {
            on_read(error);
            return;
        }
        http::async_read(client_.socket, buffer_, *parser_, then(&HttpConnection::on_read));
    }

    void on_read(beast::error_code error) {
        timer_.expires_at(Clock::time_point::max());
        request_ = parser_->release();
        if (error == http::error::end_of_stream || !client_.socket.is_open()) {
            return;
        }
        if (error) {
            request_.keep_alive(false);
            respond(unreadable_request(error));
            return;
        }
        try {
            dispatch_(to_request(request_, client_.socket),
                      [self = shared_from_this()](Response response) {
                          self->respond(std::move(response));
                      });
        } catch (const Refused& refused) {
            request_.keep_alive(false);
            respond(error_response(refused.status, refused.what()));
        }
    }

    void respond(Response response) {
        if (response.on_open) {
            open_web_socket(std::move(client_), std::move(request_), std::move(response.on_open));
            return;
        }
        response_ = {};
        response_.result(static_cast<unsigned>(response.status));
        response_.keep_alive(request_.keep_alive());
        response_.set(http::field::cache_control, "no-store");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.set("Referrer-Policy", "same-origin");
        response_.set("Content-Security-Policy", content_security_policy("'self'"));
        response_.set(http::field::content_type, response.content_type);
        for (const auto& [name, value] : response.headers) {
            response_.set(name, value);
        }
        for (const auto& [name, value] : response.cookies) {
            response_.insert(http::field::set_cookie, fmt::format("{}={}", name, value));
        }
        response_.content_length(response.body.size());
        if (request_.method() != http::verb::head) {
            response_.body() = std::move(response.body);
        }
        time_client();
        http::async_write(client_.socket, response_, then(&HttpConnection::on_written));
    }

    void on_written(beast::error_code error) {
        if (!error && response_.keep_alive()) {
            response_ = {};
            read_when_allowed();
            return;
        }
        client_.socket.shutdown(Tcp::socket::shutdown_send, error);
        discard_input(error);
    }

    /// Closing with input unread would reset the connection, and the response could be lost.
    void discard_input(beast::error_code error) {
        constexpr std::size_t piece = 4096;
        if (!error) {
            buffer_.clear();
            client_.socket.async_read_some(buffer_.prepare(piece),
                                           then(&HttpConnection::discard_input));
        }
    }

    Client client_;
    Dispatch dispatch_;
    asio::steady_timer timer_;
    Rate rate_{limits::messages_a_second, limits::messages_a_second};
    beast::flat_buffer buffer_{limits::request_body_bytes};
    std::optional<http::request_parser<http::string_body>> parser_;
    HttpRequest request_;
    http::response<http::string_body> response_;
};

}  // namespace

void serve_requests(Client client, Dispatch dispatch) {
    std::make_shared<HttpConnection>(std::move(client), std::move(dispatch))->read_when_allowed();
}

}  // namespace host::web
