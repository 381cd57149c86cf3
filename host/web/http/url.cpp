#include "web/http/url.hpp"

#include "core/words.hpp"

#include <uriparser/Uri.h>
#include <boost/asio/ip/host_name.hpp>
#include <gamehost/words.hpp>

namespace host::web {
namespace {

std::string decoded(std::string text, bool plus_is_space) {
    const char* end =
        uriUnescapeInPlaceExA(text.data(), plus_is_space ? URI_TRUE : URI_FALSE, URI_BR_DONT_TOUCH);
    text.resize(static_cast<std::size_t>(end - text.data()));
    return text;
}

std::string encoded(const std::string& text) {
    std::string result(text.size() * 3 + 1, '\0');
    const char* end = uriEscapeA(text.c_str(), result.data(), URI_FALSE, URI_FALSE);
    result.resize(static_cast<std::size_t>(end - result.data()));
    return result;
}

}  // namespace

void read_target(std::string_view target, Request& request) {
    if (!target.starts_with('/')) {
        throw Refused{Status::bad_request, "The path of a request must begin with a slash."};
    }
    const std::size_t mark = std::min(target.find('?'), target.size());
    for (const std::string& part : split(target.substr(0, mark), '/')) {
        if (!part.empty()) {
            request.path.push_back(decoded(part, false));
        }
    }
    read_fields(target.substr(std::min(mark + 1, target.size())), request);
}

void read_fields(std::string_view fields, Request& request) {
    for (const std::string& pair : split(fields, '&')) {
        const std::size_t sign = std::min(pair.find('='), pair.size());
        request.query.emplace(decoded(pair.substr(0, sign), true),
                              decoded(pair.substr(std::min(sign + 1, pair.size())), true));
    }
}

std::string target_of(const Request& request) {
    std::vector<std::string> parts;
    std::ranges::transform(request.path, std::back_inserter(parts), encoded);
    std::string target = "/" + join(parts, "/");
    char separator = '?';
    for (const auto& [key, value] : request.query) {
        target += std::exchange(separator, '&') + encoded(key) + '=' + encoded(value);
    }
    return target;
}

bool is_own_host(const std::string& host) {
    const std::string url = "//" + gamehost::lowercase(host);
    UriUriA uri{};
    if (uriParseSingleUriA(&uri, url.c_str(), nullptr) != URI_SUCCESS) {
        return false;
    }
    const bool is_bare = uri.userInfo.first == nullptr && uri.pathHead == nullptr &&
                         uri.query.first == nullptr && uri.fragment.first == nullptr;
    const bool is_numeric = uri.hostData.ip4 != nullptr || uri.hostData.ip6 != nullptr;
    const std::string name{uri.hostText.first, uri.hostText.afterLast};
    uriFreeUriMembersA(&uri);

    static const std::string machine = gamehost::lowercase(boost::asio::ip::host_name());
    return is_bare &&
           (is_numeric || name == "localhost" || name == machine || name == machine + ".local");
}

}  // namespace host::web
