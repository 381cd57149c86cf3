// Text as people really save it. Every file and stream that a user supplies is read through this.
#pragma once

#include <string>
#include <string_view>

namespace host {

/// Turns bytes, as they arrive, into UTF-8 with line feeds. It drops a byte-order mark, decodes
/// UTF-16 if the mark says so, and takes CRLF and CR as line endings. It leaves invalid UTF-8 as it
/// is, for the reader to refuse or repair.
class TextDecoder {
public:
    enum class Encoding { undecided, utf8, utf16_little, utf16_big };

    /// The text that `bytes` completes.
    std::string feed(std::string_view bytes);

    /// What was held back, now that no more will come.
    std::string finish();

    [[nodiscard]] Encoding encoding() const { return encoding_; }

private:
    void detect_encoding();
    std::string take_utf16();
    std::string with_line_feeds(std::string_view text);

    Encoding encoding_ = Encoding::undecided;
    std::string held_;
    bool after_carriage_return_ = false;
};

/// A whole file, decoded in the same way.
std::string decode_text(std::string_view bytes);

}  // namespace host
