#include "recording/base64.hpp"

#include <boost/beast/core/detail/base64.hpp>

namespace host::recording {

namespace base64 = boost::beast::detail::base64;

std::string to_base64(std::string_view bytes) {
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    bytes.resize(base64::decode(bytes.data(), text.data(), text.size()).first);
    // The decoder stops quietly at the first character that it does not expect.
    return to_base64(bytes) == text ? std::optional{bytes} : std::nullopt;
}

}  // namespace host::recording
