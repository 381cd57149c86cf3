#include "core/text_decoder.hpp"

#include "platform/encoding.hpp"

#include <array>
#include <utility>

namespace host {
namespace {

/// The last stands for text with no mark.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> byte_order_marks{
    {{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}, {}}};

/// How many bytes at the end of UTF-16 are only the start of a character.
std::size_t unfinished_bytes(std::string_view bytes, bool is_big_endian) {
    const std::size_t whole = bytes.size() / 2 * 2;
    const bool is_half_of_pair =
        whole > 0 &&
        (static_cast<unsigned char>(bytes[whole - (is_big_endian ? 2 : 1)]) & 0xfcU) == 0xd8U;
    return bytes.size() % 2 + (is_half_of_pair ? 2 : 0);
}

}  // namespace

std::string TextDecoder::feed(std::string_view bytes, bool are_last) {
    std::string text = std::exchange(held_, {});
    text += bytes;
    for (const auto& [mark, encoding] : byte_order_marks) {
        if (encoding_.empty() && text.starts_with(mark)) {
            text.erase(0, mark.size());
            encoding_ = mark.empty() ? unmarked_ : encoding;
        } else if (encoding_.empty() && mark.starts_with(text) && !are_last) {
            held_ = text;
            return {};
        }
    }
    if (encoding_ != "UTF-8") {
        const std::size_t kept = are_last ? 0 : unfinished_bytes(text, encoding_ == "UTF-16BE");
        held_ = text.substr(text.size() - kept);
        text.resize(text.size() - kept);
        text = platform::convert_text(text, encoding_, "UTF-8");
    }
    std::size_t size = 0;
    for (const char byte : text) {
        if (!std::exchange(after_carriage_return_, byte == '\r') || byte != '\n') {
            text[size++] = byte == '\r' ? '\n' : byte;
        }
    }
    text.resize(size);
    return text;
}

}  // namespace host
