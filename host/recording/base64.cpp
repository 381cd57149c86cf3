#include "recording/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace host::recording {

namespace iterators = boost::archive::iterators;

// Each group of 3 bytes is 4 characters, and "=" fills the last group.

std::string to_base64(std::string_view bytes) {
    using Encoder = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
    std::string text(Encoder{bytes.data()}, Encoder{bytes.data() + bytes.size()});
    text.resize((bytes.size() + 2) / 3 * 4, '=');
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    if (text.size() % 4 != 0) {
        return std::nullopt;
    }
    try {
        std::string bytes(Decoder{text.data()}, Decoder{text.data() + text.size()});
        bytes.resize((text.find_last_not_of('=') + 1) * 3 / 4);
        // The decoder takes "=" for a digit, wherever it stands.
        return to_base64(bytes) == text ? std::optional{bytes} : std::nullopt;
    } catch (const iterators::dataflow_exception&) {
        return std::nullopt;
    }
}

}  // namespace host::recording
