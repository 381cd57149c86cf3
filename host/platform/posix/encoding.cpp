#include "platform/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

namespace host::platform {

std::string convert_text(std::string_view bytes, const std::string& from, const std::string& to) {
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::invalid_argument{"This system cannot read the encoding " + from + "."};
    }
    const std::size_t unit = from.find("-16") == 3 ? 2 : 1;
    std::string text;
    std::array<char, 4096> buffer{};
    while (!bytes.empty()) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): iconv() only reads its input.
        char* input = const_cast<char*>(bytes.data());
        char* output = buffer.data();
        std::size_t unread = std::min(bytes.size(), buffer.size() / 8);
        std::size_t room = buffer.size();
        iconv(converter, &input, &unread, &output, &room);
        text.append(buffer.data(), output);
        const auto taken = static_cast<std::size_t>(input - bytes.data());
        text += taken == 0 ? "\uFFFD" : "";
        bytes.remove_prefix(taken == 0 ? std::min(unit, bytes.size()) : taken);
    }
    iconv_close(converter);
    return text;
}

}  // namespace host::platform
