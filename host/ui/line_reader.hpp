// The input of a front end, a line at a time.
#pragma once

#include "core/text_decoder.hpp"
#include "ui/front_end.hpp"
#include "ui/streams.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace host::ui {

class LineReader {
public:
    /// The next line as a command; `leave` for Ctrl-C or the end of input; `suspend` for a hang-up;
    /// or `timed_out`. Throws Error for a line that is too long to be a command.
    Request read(Streams& streams, Deadline deadline);

private:
    std::optional<std::string> take_line();

    TextDecoder decoder_;
    std::string text_;
    std::size_t taken_ = 0;
    std::size_t lines_read_ = 0;
    bool has_ended_ = false;
};

}  // namespace host::ui
