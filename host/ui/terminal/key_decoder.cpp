#include "ui/terminal/key_decoder.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace host::ui::terminal {
namespace {

struct Decoded {
    /// 0 if the key has not all come.
    std::size_t length = 0;
    std::optional<Key> key{};
};

struct Encoding {
    Key key;
    /// The final letters of `ESC [ A`, `ESC O A` and, with modifiers, `ESC [ 1 ; 5 A`.
    std::string_view letters;
    /// The digits of `ESC [ 5 ~`.
    std::string_view digits;
};

constexpr std::array<Encoding, 10> encodings{{
    {Key::up, "A", ""},
    {Key::down, "B", ""},
    {Key::right, "C", ""},
    {Key::left, "D", ""},
    {Key::center, "EG", ""},
    {Key::home, "H", "17"},
    {Key::end, "F", "48"},
    {Key::erase, "", "3"},
    {Key::page_up, "", "5"},
    {Key::page_down, "", "6"},
}};

std::optional<Key> key_of_sequence(char introducer, std::string_view parameters, char last) {
    // In application mode, the keypad sends its characters moved up by 64.
    if (introducer == 'O' && (last == 'M' || (last >= 'j' && last <= 'y'))) {
        return static_cast<Key>(last - 64);
    }
    const std::string_view number = parameters.substr(0, parameters.find(';'));
    const auto* const found = std::ranges::find_if(encodings, [&](const Encoding& encoding) {
        return last == '~' ? number.size() == 1 && encoding.digits.find(number) != std::string::npos
                           : encoding.letters.find(last) != std::string::npos;
    });
    return found == encodings.end() ? std::nullopt : std::optional{found->key};
}

Decoded decode_escape(std::string_view bytes) {
    constexpr std::size_t longest_sequence = 32;
    if (bytes.size() < 2) {
        return {};
    }
    if (bytes[1] != '[' && bytes[1] != 'O') {
        return {1, Key::escape};
    }
    // The Linux console sends `ESC [ [ A` for F1.
    if (bytes.substr(1).starts_with("[[")) {
        return {bytes.size() < 4 ? 0U : 4U};
    }
    const std::size_t last = bytes.find_first_not_of("0123456789:;<=>?", 2);
    if (last == std::string_view::npos) {
        return {bytes.size() < longest_sequence ? 0 : bytes.size()};
    }
    return {last + 1, key_of_sequence(bytes[1], bytes.substr(2, last - 2), bytes[last])};
}

Decoded decode_character(std::string_view bytes) {
    switch (bytes.front()) {
        case '\r': return {bytes.starts_with("\r\n") ? 2U : 1U, Key::enter};
        case '\n': return {1, Key::enter};
        case '\b': return {1, Key::backspace};
        default: break;
    }
    const auto length = static_cast<std::size_t>(
        std::clamp(std::countl_one(static_cast<unsigned char>(bytes.front())), 1, 4));
    if (bytes.size() < length) {
        return {};
    }
    const std::string_view character = bytes.substr(0, length);
    return is_valid_utf8(character) ? Decoded{length, key_of(to_code_points(character).front())}
                                    : Decoded{1};
}

}  // namespace

void KeyDecoder::feed(std::string_view bytes) {
    bytes_.erase(0, std::exchange(taken_, 0)).append(bytes);
    is_complete_ = false;
}

std::optional<Key> KeyDecoder::take() {
    while (taken_ < bytes_.size()) {
        const std::string_view rest = std::string_view{bytes_}.substr(taken_);
        const bool is_escape = rest.front() == '\x1b';
        Decoded decoded = is_escape ? decode_escape(rest) : decode_character(rest);
        if (decoded.length == 0 && !is_complete_) {
            break;
        }
        if (decoded.length == 0) {
            decoded =
                rest == "\x1b" ? Decoded{1, Key::escape} : Decoded{is_escape ? rest.size() : 1};
        }
        taken_ += decoded.length;
        if (decoded.key) {
            return decoded.key;
        }
    }
    return std::nullopt;
}

}  // namespace host::ui::terminal
