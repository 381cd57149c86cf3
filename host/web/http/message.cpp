#include "web/http/message.hpp"

namespace host::web {

std::string Request::parameter(const std::string& key) const {
    const auto [first, last] = query.equal_range(key);
    return first == last ? "" : first->second;
}

std::string Request::cookie(const std::string& name) const {
    const auto found = cookies.find(name);
    return found == cookies.end() ? "" : found->second;
}

Json Request::json() const {
    return parse_object(body);
}

Json parse_object(std::string_view text) {
    // Copying a value recurses, and adding a key to an object takes time in proportion to its size.
    constexpr int most_values = 1'000;
    int values = 0;
    const auto count = [&](int /*depth*/, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (++values > most_values) {
            throw Refused{Status::bad_request, "The JSON has more than {} parts.", most_values};
        }
        return true;
    };
    Json json = Json::parse(text, count, false);
    if (!json.is_object()) {
        throw Refused{Status::bad_request, "That is not a JSON object."};
    }
    return json;
}

std::string to_message(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

SharedText to_shared_message(const Json& json) {
    return std::make_shared<const std::string>(to_message(json));
}

std::string content_security_policy(std::string_view styles) {
    return fmt::format(
        "default-src 'none'; script-src 'self'; style-src {}; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
        styles);
}

Response json_response(const Json& json) {
    return json_text_response(to_message(json));
}

Response json_text_response(std::string text) {
    return {.content_type = "application/json", .body = std::move(text) + '\n'};
}

Response error_response(Status status, const std::string& message) {
    Response response = json_response({{"error", message}});
    response.status = status;
    return response;
}

}  // namespace host::web
