#include "web/http/listener.hpp"

#include "platform/network.hpp"
#include "platform/streams.hpp"
#include "web/http/beast.hpp"
#include "web/limits.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>

#include <csignal>
#include <future>
#include <thread>

namespace host::web {
namespace {

using std::chrono::milliseconds;

/// Past the limit on connections, this many more are told why they are refused.
constexpr std::size_t refused_connections = 200;

void refuse_request(const Request& /*request*/, const std::function<void(Response)>& /*respond*/) {
    throw Refused{Status::unavailable,
                  "The server has its limit of {} connections. Try again in a minute.",
                  limits::connections};
}

}  // namespace

class Listener::State {
public:
    State(const std::string& address, std::uint16_t port, Answer answer, MayWait may_wait)
        : answer_{std::move(answer)},
          may_wait_{may_wait},
          acceptor_{io_, {asio::ip::make_address(address), port}} {
        signals_.async_wait([this](beast::error_code error, int) {
            acceptor_.close(error);
            signal_.set_value();
        });
        accept();
        thread_ = std::async(std::launch::async, [this] { run(); });
    }

    State(const State&) = delete;
    State& operator=(const State&) = delete;
    State(State&&) = delete;
    State& operator=(State&&) = delete;

    ~State() {
        // It ends by itself once every connection has closed.
        thread_.wait_for(milliseconds{250});
        io_.stop();
        thread_.wait();
    }

    [[nodiscard]] std::vector<std::string> urls() const {
        const asio::ip::address address = endpoint_.address();
        const auto url_of = [&](const std::string& host) {
            return fmt::format("http://{}:{}/", host, endpoint_.port());
        };
        if (!address.is_unspecified()) {
            return {
                url_of(address.is_v6() ? '[' + address.to_string() + ']' : address.to_string())};
        }
        std::vector urls{url_of(address.is_v6() ? "[::1]" : "127.0.0.1")};
        std::ranges::transform(platform::network_addresses(), std::back_inserter(urls), url_of);
        return urls;
    }

    void await_signal() { signal_.get_future().wait(); }

private:
    /// An exception, such as for want of memory, costs one connection and not all of them.
    void run() {
        while (!io_.stopped()) {
            try {
                io_.run();
            } catch (const std::exception& error) {
                platform::write_error(fmt::format("A connection has failed: {}.\n", error.what()));
            }
        }
    }

    void accept() {
        acceptor_.async_accept([this](beast::error_code error, Tcp::socket socket) {
            if (!acceptor_.is_open()) {
                return;
            }
            if (!error) {
                accept();
                take(std::move(socket));
                return;
            }
            // It may have run out of descriptors, and would fail again at once.
            pause_.expires_after(milliseconds{100});
            pause_.async_wait([this](beast::error_code) { accept(); });
        });
    }

    void take(Tcp::socket socket) {
        const auto others = static_cast<std::size_t>(counted_.use_count() - 1);
        if (others >= limits::connections + refused_connections) {
            return;
        }
        beast::error_code ignored;
        socket.set_option(Tcp::no_delay{true}, ignored);
        const Dispatch answer = [this](Request request, std::function<void(Response)> respond) {
            dispatch(std::move(request), std::move(respond));
        };
        serve_requests({std::move(socket), counted_},
                       others < limits::connections ? answer : refuse_request);
    }

    void dispatch(Request request, std::function<void(Response)> respond) {
        asio::thread_pool& pool = may_wait_(request) ? pool_ : quick_pool_;
        asio::post(pool, [this, request = std::move(request), respond = std::move(respond),
                          work = asio::make_work_guard(io_)]() mutable {
            asio::post(io_, [response = answer_(request), respond = std::move(respond)]() mutable {
                respond(std::move(response));
            });
        });
    }

    Answer answer_;
    MayWait may_wait_;
    /// Each connection holds a copy.
    std::shared_ptr<void> counted_ = std::make_shared<int>();
    std::promise<void> signal_;
    asio::io_context io_;
    asio::signal_set signals_{io_, SIGTERM, SIGINT};
    asio::steady_timer pause_{io_};
    Tcp::acceptor acceptor_;
    Tcp::endpoint endpoint_ = acceptor_.local_endpoint();
    asio::thread_pool pool_{limits::requests_at_once};
    asio::thread_pool quick_pool_{1};
    std::future<void> thread_;
};

Listener::Listener(const std::string& address, std::uint16_t port, Answer answer,
                   MayWait may_wait) {
    try {
        state_ = std::make_unique<State>(address, port, std::move(answer), may_wait);
    } catch (const boost::system::system_error& error) {
        throw Error{"Cannot listen on port {} of {}: {}. Choose another address or port.", port,
                    address, error.code().message()};
    }
}

Listener::~Listener() = default;

std::vector<std::string> Listener::urls() const {
    return state_->urls();
}

void Listener::await_signal() {
    state_->await_signal();
}

}  // namespace host::web
