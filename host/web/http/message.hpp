// Requests and responses as the routes see them, with nothing of Beast in them.
#pragma once

#include "core/error.hpp"
#include "web/http/socket.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace host::web {

using Json = nlohmann::ordered_json;

enum class Status : unsigned {
    ok = 200,
    see_other = 303,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    conflict = 409,
    too_large = 413,
    too_many_requests = 429,
    head_too_large = 431,
    server_error = 500,
    unavailable = 503,
};

/// A request is turned down, for a reason that its sender may read.
class Refused : public Error {
public:
    template <typename... Values>
    Refused(Status http_status, fmt::format_string<Values...> message, Values&&... values)
        : Error{message, std::forward<Values>(values)...}, status{http_status} {}

    Status status;
};

struct Request {
    /// It is "WS" for a request to open a WebSocket.
    std::string method{};
    /// The parts between the slashes. They and the query are decoded, and may hold any bytes.
    std::vector<std::string> path{};
    std::multimap<std::string, std::string> query{};
    std::map<std::string, std::string> cookies{};
    std::string host{};
    std::string origin{};
    std::string body{};
    /// Where it came from.
    std::string address{};
    /// The last address of X-Forwarded-For, which a proxy sets, and any client may set too.
    std::string forwarded_for{};

    /// The first value of `key` in the query. Empty if there is none.
    [[nodiscard]] std::string parameter(const std::string& key) const;
    [[nodiscard]] std::string cookie(const std::string& name) const;

    /// The body, which must be a JSON object. Throws Refused. A Json::exception from reading a
    /// field of it is answered as a bad request too.
    [[nodiscard]] Json json() const;
};

struct Response {
    Status status = Status::ok;
    std::string content_type{};
    std::string body{};
    /// The cookies to set. Their values need no quoting.
    std::map<std::string, std::string> cookies{};
    std::map<std::string, std::string> headers{};
    /// If this is set, the request's WebSocket is opened and given to it, and nothing else is sent.
    /// It must not block.
    std::function<void(const std::shared_ptr<Socket>&)> on_open{};
};

/// A JSON object in `text`, which a client has sent. Throws Refused.
Json parse_object(std::string_view text);

/// JSON as it is sent, with U+FFFD for each byte that is not valid UTF-8.
std::string to_message(const Json& json);
SharedText to_shared_message(const Json& json);

/// A page may load nothing but this server's own files, and the `styles` that it names.
std::string content_security_policy(std::string_view styles);

Response json_response(const Json& json);
/// The same, for JSON that has been written already.
Response json_text_response(std::string text);
Response error_response(Status status, const std::string& message);

}  // namespace host::web
