#include "ui/terminal/key_decoder.hpp"

#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "ui/terminal/mouse_report.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <utility>

namespace host::ui::terminal {
namespace {

using visual::InputEvent;

constexpr std::string_view paste_start = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";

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

/// The second parameter is one more than a sum of bits: 1 for Shift, 2 for Alt, 4 for Ctrl and 8
/// for Meta.
bool has_alt(std::string_view parameters) {
    const std::size_t separator = parameters.find(';');
    const auto modifiers = separator == std::string_view::npos
                               ? std::nullopt
                               : gamehost::parse_number<unsigned>(parameters.substr(separator + 1));
    return ((modifiers.value_or(1) - 1) & 0b1010U) != 0;
}

std::optional<Key> key_of_sequence(char introducer, std::string_view parameters, char last) {
    if (has_alt(parameters)) {
        return std::nullopt;
    }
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

/// Decodes what begins with `ESC [` or `ESC O`.
Decoded decode_sequence(std::string_view bytes) {
    // The Linux console sends `ESC [ [ A` for F1.
    if (bytes.substr(1).starts_with("[[")) {
        return {bytes.size() < 4 ? 0U : 4U};
    }
    if (bytes.starts_with(old_mouse_report)) {
        return {bytes.size() < old_mouse_report_bytes ? 0 : old_mouse_report_bytes};
    }
    const std::size_t last = bytes.find_first_not_of("0123456789:;<=>?", 2);
    if (last == std::string_view::npos) {
        return {};
    }
    // Another escape begins the next key, so what came before it was Alt with `[` or `O`.
    if (bytes[last] == '\x1b') {
        return {last};
    }
    return {last + 1, key_of_sequence(bytes[1], bytes.substr(2, last - 2), bytes[last])};
}

/// Decodes what begins with `ESC ]`: a report, which has a number and ends in a bell or `ESC \`.
Decoded decode_report(std::string_view bytes) {
    if (bytes.size() > 2 && (bytes[2] < '0' || bytes[2] > '9')) {
        return {2};
    }
    const std::size_t end = bytes.find_first_of("\a\\");
    return {end == std::string_view::npos ? 0 : end + 1};
}

/// Reads a report such as `ESC ] 11 ; rgb:ffff/ffff/dddd`, whose parts have one to four digits.
std::optional<visual::Colour> reported_background(std::string_view report) {
    if (!report.starts_with("\x1b]11;rgb")) {
        return std::nullopt;
    }
    visual::Colour colour = 0;
    for (int part = 0; part < 3; ++part) {
        report.remove_prefix(report.find_first_of(":/") + 1);
        std::uint16_t value = 0;
        const auto digits =
            std::from_chars(report.data(), report.data() + report.size(), value, 16).ptr -
            report.data();
        if (digits < 1 || digits > 4) {
            return std::nullopt;
        }
        colour = colour << 8U | value * 0xffU / ((1U << (4 * digits)) - 1);
    }
    return colour;
}

bool begins_sequence(std::string_view bytes) {
    return bytes.starts_with("\x1b[") || bytes.starts_with("\x1bO");
}

/// Whether a sequence is one that no key sends, so that an escape before it is no Alt chord.
bool is_from_no_key(std::string_view bytes) {
    return bytes.starts_with(paste_start) || bytes.starts_with(old_mouse_report) ||
           bytes.starts_with("\x1b[<");
}

/// A terminal sends an Alt chord as an escape, followed by whatever the key sends alone.
Decoded decode_escape(std::string_view bytes) {
    if (begins_sequence(bytes)) {
        return decode_sequence(bytes);
    }
    if (bytes.starts_with("\x1b]")) {
        return decode_report(bytes);
    }
    const std::string_view key = bytes.substr(1);
    if (key.empty() || key == "\x1b") {
        return {};
    }
    if (key.front() == '\x1b' && (!begins_sequence(key) || is_from_no_key(key))) {
        return {1, Key::escape};
    }
    const std::size_t length =
        (begins_sequence(key) ? decode_sequence(key) : decode_character(key)).length;
    return {length == 0 ? 0 : length + 1};
}

bool is_only_escapes(std::string_view bytes) {
    return bytes.find_first_not_of('\x1b') == std::string_view::npos;
}

/// Makes what it can of the start of a key.
Decoded decode_unfinished(std::string_view bytes) {
    if (is_only_escapes(bytes)) {
        return {1, Key::escape};
    }
    return {bytes.front() == '\x1b' ? bytes.size() : 1};
}

}  // namespace

void KeyDecoder::feed(std::string_view bytes) {
    bytes_.erase(0, std::exchange(taken_, 0)).append(bytes);
    is_complete_ = false;
}

std::optional<InputEvent> KeyDecoder::take() {
    constexpr std::size_t longest_sequence = 256;
    while (!paste_ && taken_ < bytes_.size()) {
        const std::string_view rest = std::string_view{bytes_}.substr(taken_);
        Decoded decoded = rest.front() == '\x1b' ? decode_escape(rest) : decode_character(rest);
        if (decoded.length == 0 && !is_complete_ && rest.size() < longest_sequence) {
            break;
        }
        decoded = decoded.length == 0 ? decode_unfinished(rest) : decoded;
        taken_ += decoded.length;
        if (decoded.key) {
            return InputEvent{InputEvent::Kind::key, *decoded.key};
        }
        if (auto mouse = mouse_event_of(rest.substr(0, decoded.length))) {
            return mouse;
        }
        if (const auto colour = reported_background(rest.substr(0, decoded.length))) {
            background_ = colour;
            return InputEvent{InputEvent::Kind::redraw};
        }
        if (rest.starts_with(paste_start)) {
            paste_.emplace();
        }
    }
    return paste_ ? take_paste() : std::nullopt;
}

std::optional<InputEvent> KeyDecoder::take_paste() {
    const std::string_view rest = std::string_view{bytes_}.substr(taken_);
    const std::size_t end = rest.find(paste_end);
    const bool has_ended = end != std::string_view::npos || is_complete_;
    // The last few bytes may be the start of the mark that ends the paste.
    const std::string_view text =
        rest.substr(0, has_ended ? end : rest.size() - std::min(rest.size(), paste_end.size()));
    // One byte more than a command may have is enough to show that the paste is too long.
    paste_->append(text.substr(0, limits::command_bytes + 1 - paste_->size()));
    taken_ += text.size() + (end == std::string_view::npos ? 0 : paste_end.size());
    if (!has_ended) {
        return std::nullopt;
    }
    return InputEvent{.kind = InputEvent::Kind::paste, .text = *std::exchange(paste_, {})};
}

std::optional<std::chrono::milliseconds> KeyDecoder::patience() const {
    using namespace std::chrono_literals;
    const std::string_view rest = std::string_view{bytes_}.substr(taken_);
    if (!paste_ && is_only_escapes(rest)) {
        return rest.empty() ? std::nullopt : std::optional{escape_delay_};
    }
    // No key is held back by a longer wait here, and a shorter one could turn the rest into moves.
    return std::max(escape_delay_, paste_ ? 5000ms : 1000ms);
}

}  // namespace host::ui::terminal
