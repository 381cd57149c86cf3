// What a game prints, kept for its author.
#pragma once

#include "platform/file.hpp"
#include "platform/path.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace host::runner {

/// Adds to a file that is named for the library and is safe to show on a terminal. A file that
/// cannot be written is no error.
class GameLog {
public:
    /// Past this, the older half is dropped.
    static constexpr std::size_t max_bytes = std::size_t{256} << 10U;

    GameLog(std::optional<Path> folder, Path library);

    /// Takes bytes as they come, and writes the lines that they complete.
    void add(std::string_view printed);

    /// Writes an unfinished line too.
    void flush();

    /// Empty until something has been written.
    [[nodiscard]] std::optional<Path> file() const;

    /// The start of the first line that was not blank. Empty if there has been none.
    [[nodiscard]] const std::string& first_line() const { return first_line_; }

    /// The line, of those written since forget_last_words(), that is likeliest to explain a death:
    /// a sanitizer's summary or the start of Go's report, or else the last. Empty if there is none.
    [[nodiscard]] std::string last_words() const;
    void forget_last_words() { recent_.clear(); }

private:
    void write(std::string_view bytes);
    void append_to_file(std::string text);

    std::optional<Path> folder_;
    Path library_;
    std::optional<platform::File> file_;
    std::string unfinished_;
    std::string first_line_;
    std::string recent_;
};

}  // namespace host::runner
