// Text as people really save it. Every file and stream that a user supplies is read through this.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace host {

/// Turns bytes, as they arrive, into UTF-8 with line feeds. It drops a byte-order mark, decodes
/// UTF-16 if the mark says so, and takes CRLF and CR as line endings. It leaves invalid UTF-8 as it
/// is, for the reader to refuse or repair.
class TextDecoder {
public:
    TextDecoder() = default;

    /// For a whole file that is in the encoding `unmarked`, unless a byte-order mark says
    /// otherwise. feed() throws std::invalid_argument if the system does not know it.
    explicit TextDecoder(std::string unmarked) : unmarked_{std::move(unmarked)} {}

    /// The text that `bytes` completes. After the last bytes, nothing is held back.
    std::string feed(std::string_view bytes, bool are_last = false);

    std::string finish() { return feed({}, true); }

    /// Such as "UTF-8" or "UTF-16LE". Empty until the first bytes have told.
    [[nodiscard]] const std::string& encoding() const { return encoding_; }

private:
    std::string unmarked_ = "UTF-8";
    std::string encoding_;
    std::string held_;
    bool after_carriage_return_ = false;
};

/// A whole file, decoded in the same way.
inline std::string decode_text(std::string_view bytes) {
    return TextDecoder{}.feed(bytes, true);
}

}  // namespace host
