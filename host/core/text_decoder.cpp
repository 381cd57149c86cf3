#include "core/text_decoder.hpp"

#include "core/unicode.hpp"

#include <array>
#include <utility>

namespace host {

std::string TextDecoder::feed(std::string_view bytes) {
    held_ += bytes;
    if (encoding_ == Encoding::undecided) {
        detect_encoding();
    }
    switch (encoding_) {
        case Encoding::undecided: return {};
        case Encoding::utf8: return with_line_feeds(std::exchange(held_, {}));
        default: return with_line_feeds(take_utf16());
    }
}

std::string TextDecoder::finish() {
    const std::string rest = std::exchange(held_, {});
    return rest.empty() || encoding_ == Encoding::undecided ? rest : "\uFFFD";
}

void TextDecoder::detect_encoding() {
    constexpr std::array<std::pair<std::string_view, Encoding>, 3> marks{{
        {"\xEF\xBB\xBF", Encoding::utf8},
        {"\xFF\xFE", Encoding::utf16_little},
        {"\xFE\xFF", Encoding::utf16_big},
    }};
    for (const auto& [mark, encoding] : marks) {
        if (held_.starts_with(mark)) {
            held_.erase(0, mark.size());
            encoding_ = encoding;
            return;
        }
        if (mark.starts_with(held_)) {
            return;
        }
    }
    encoding_ = Encoding::utf8;
}

std::string TextDecoder::take_utf16() {
    const std::size_t high_byte = encoding_ == Encoding::utf16_big ? 0 : 1;
    const auto unit_at = [&](std::size_t offset) {
        return static_cast<char32_t>(static_cast<unsigned char>(held_[offset + high_byte]) << 8U |
                                     static_cast<unsigned char>(held_[offset + 1 - high_byte]));
    };
    const auto is_lead = [](char32_t unit) { return (unit & 0xfc00U) == 0xd800U; };
    const auto is_trail = [](char32_t unit) { return (unit & 0xfc00U) == 0xdc00U; };

    std::u32string characters;
    std::size_t used = 0;
    while (used + 2 <= held_.size()) {
        char32_t character = unit_at(used);
        if (is_lead(character) && used + 4 > held_.size()) {
            break;
        }
        used += 2;
        if (is_lead(character) && is_trail(unit_at(used))) {
            character = 0x10000U + ((character & 0x3ffU) << 10U | (unit_at(used) & 0x3ffU));
            used += 2;
        }
        characters += character;
    }
    held_.erase(0, used);
    return to_utf8(characters);
}

std::string TextDecoder::with_line_feeds(std::string_view text) {
    std::string converted;
    converted.reserve(text.size());
    for (const char byte : text) {
        if (byte != '\n' || !after_carriage_return_) {
            converted += byte == '\r' ? '\n' : byte;
        }
        after_carriage_return_ = byte == '\r';
    }
    return converted;
}

std::string decode_text(std::string_view bytes) {
    TextDecoder decoder;
    std::string text = decoder.feed(bytes);
    text += decoder.finish();
    return text;
}

}  // namespace host
