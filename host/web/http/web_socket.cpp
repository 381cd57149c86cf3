// One client's WebSocket.
#include "web/http/beast.hpp"
#include "web/http/rate.hpp"
#include "web/http/socket.hpp"
#include "web/limits.hpp"

#include "core/unicode.hpp"

#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <optional>

namespace host::web {
namespace {

namespace websocket = beast::websocket;

/// The start of `reason` that fits in a close frame, with no character cut in two.
std::string fitting_reason(std::string reason) {
    constexpr std::size_t most_bytes = 120;
    reason = repair_utf8(reason).substr(0, most_bytes);
    while (!is_valid_utf8(reason)) {
        reason.pop_back();
    }
    return reason;
}

/// Its public members post their work to the listener's thread, where all else happens.
class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
public:
    WebSocket(Client client, HttpRequest request)
        : stream_{std::move(client.socket)},
          counted_{std::move(client.counted)},
          request_{std::move(request)} {
        stream_.read_message_max(limits::message_bytes);
        stream_.auto_fragment(false);
        stream_.set_option(websocket::stream_base::decorator(
            [](websocket::response_type& reply) { reply.set(http::field::server, "gamehost"); }));
        // A read ends only once the client has closed its connection too, which it may never do.
        stream_.control_callback([this](websocket::frame_type type, beast::string_view) {
            if (type == websocket::frame_type::close) {
                drop_if_slow();
                tell_closed();
            }
        });
    }

    void accept(std::function<void(const std::shared_ptr<Socket>&)> on_open) {
        drop_if_slow();
        stream_.async_accept(request_, [self = shared_from_this(),
                                        on_open = std::move(on_open)](beast::error_code error) {
            self->drop_timer_.cancel();
            if (error) {
                self->drop();
            }
            on_open(self);
        });
    }

    void listen(std::function<void(Received)> on_message, std::function<void()> on_close) override {
        post([this, on_message = std::move(on_message), on_close = std::move(on_close)] {
            on_message_ = on_message;
            on_close_ = on_close;
            if (is_dropped_) {
                tell_closed();
            } else {
                read_when_allowed();
            }
        });
    }

    void send(SharedText text) override {
        post([this, text = std::move(text)] {
            if (unsent_bytes_ > limits::unsent_bytes && unsent_.size() > limits::unsent_messages) {
                drop();
            } else if (!closing_ && !is_dropped_) {
                unsent_bytes_ += text->size();
                unsent_.push_back(text);
                write();
            }
        });
    }

    void close(CloseCode code, std::string reason) override {
        post([this, code, reason = fitting_reason(std::move(reason))] {
            if (!closing_ && !is_dropped_) {
                closing_.emplace(static_cast<websocket::close_code>(code), reason);
                drop_if_slow();
                write();
            }
        });
    }

private:
    /// How many messages may wait for their run, and how many bytes for their client, before the
    /// socket stops reading. So a client that sends without reading is slowed, and not dropped.
    static constexpr int most_unhandled = 16;
    static constexpr std::size_t most_unsent_to_read = limits::unsent_bytes / 8;

    void post(std::function<void()> work) {
        asio::post(stream_.get_executor(),
                   [self = shared_from_this(), work = std::move(work)] { work(); });
    }

    Completion then(void (WebSocket::*next)(beast::error_code)) {
        return [self = shared_from_this(), next](beast::error_code error, std::size_t) {
            ((*self).*next)(error);
        };
    }

    void read_when_allowed() {
        if (!on_message_ || is_reading_ || closing_ || unhandled_ >= most_unhandled ||
            unsent_bytes_ > most_unsent_to_read) {
            return;
        }
        is_reading_ = true;
        if (rate_.next_allowed() <= Clock::now()) {
            read();
            return;
        }
        rate_timer_.expires_at(rate_.next_allowed());
        rate_timer_.async_wait([self = shared_from_this()](beast::error_code) { self->read(); });
    }

    void read() { stream_.async_read(buffer_, then(&WebSocket::on_read)); }

    void on_read(beast::error_code error) {
        is_reading_ = false;
        if (closing_ && (!error || error == asio::error::operation_aborted)) {
            return;  // The closing handshake has taken over.
        }
        if (error || !on_message_) {
            drop();
            return;
        }
        if (!stream_.got_text()) {
            close(CloseCode::not_text, "Send text, and not binary messages.");
            return;
        }
        rate_.count(Clock::now());
        ++unhandled_;
        const auto when_handled = [self = shared_from_this()](void*) {
            self->post([self] {
                --self->unhandled_;
                self->read_when_allowed();
            });
        };
        on_message_({{static_cast<const char*>(buffer_.data().data()), buffer_.size()},
                     {nullptr, when_handled}});
        buffer_.clear();
        read_when_allowed();
    }

    void write() {
        if (is_writing_ || is_dropped_) {
            return;
        }
        is_writing_ = !unsent_.empty() || closing_.has_value();
        if (!unsent_.empty()) {
            stream_.async_write(asio::buffer(*unsent_.front()), then(&WebSocket::on_written));
        } else if (closing_) {
            stream_.async_close(*closing_,
                                [self = shared_from_this()](beast::error_code) { self->drop(); });
        }
    }

    void on_written(beast::error_code error) {
        is_writing_ = false;
        if (error) {
            drop();
            return;
        }
        unsent_bytes_ -= unsent_.front()->size();
        unsent_.pop_front();
        write();
        read_when_allowed();
    }

    void drop_if_slow() {
        drop_timer_.expires_after(limits::client_time());
        drop_timer_.async_wait([self = shared_from_this()](beast::error_code error) {
            if (!error) {
                self->drop();
            }
        });
    }

    /// Ends the connection at once, and tells whoever listens.
    void drop() {
        is_dropped_ = true;
        beast::error_code ignored;
        stream_.next_layer().close(ignored);
        drop_timer_.cancel();
        counted_.reset();
        tell_closed();
    }

    void tell_closed() {
        on_message_ = nullptr;
        if (const auto on_close = std::exchange(on_close_, nullptr)) {
            on_close();
        }
    }

    websocket::stream<Tcp::socket, false> stream_;
    std::shared_ptr<void> counted_;
    HttpRequest request_;
    asio::steady_timer rate_timer_{stream_.get_executor()};
    asio::steady_timer drop_timer_{stream_.get_executor()};
    Rate rate_{limits::messages_a_second, limits::messages_a_second};
    beast::flat_buffer buffer_;
    std::function<void(Received)> on_message_;
    std::function<void()> on_close_;
    int unhandled_ = 0;
    std::deque<SharedText> unsent_;
    std::size_t unsent_bytes_ = 0;
    std::optional<websocket::close_reason> closing_;
    bool is_reading_ = false;
    bool is_writing_ = false;
    bool is_dropped_ = false;
};

}  // namespace

void open_web_socket(Client client, HttpRequest request,
                     std::function<void(const std::shared_ptr<Socket>&)> on_open) {
    std::make_shared<WebSocket>(std::move(client), std::move(request))->accept(std::move(on_open));
}

}  // namespace host::web
