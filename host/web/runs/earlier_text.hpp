// What a run has told so far, for a page that joins it later.
#pragma once

#include "web/http/message.hpp"

#include <deque>

namespace host::web {

/// Only the latest lines are kept.
class EarlierText {
public:
    /// A transcript has the commands and errors too, and outlasts an undo.
    explicit EarlierText(bool is_transcript) : is_transcript_{is_transcript} {}

    /// Adds what a page shows of a message of the type "frame". Any of its fields may be missing.
    void add(Json message);

    /// The run has been taken back.
    void rewind();

    /// Each is a string, or an object with a "command" or an "error".
    [[nodiscard]] const std::deque<Json>& lines() const { return lines_; }

private:
    void add_line(Json line);

    bool is_transcript_;
    std::deque<Json> lines_;
    std::size_t bytes_ = 0;
};

}  // namespace host::web
