#include "ui/line_reader.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "platform/interrupts.hpp"

#include <utility>

namespace host::ui {

Request LineReader::read(Streams& streams, Deadline deadline) {
    using enum Request::Kind;
    for (;;) {
        if (const auto interrupt = platform::take_interrupt();
            interrupt != platform::Interrupt::none) {
            return {interrupt == platform::Interrupt::leave ? leave : suspend};
        }
        if (auto line = take_line()) {
            return {command, *std::move(line)};
        }
        // A terminal can be read again after Ctrl-D, so an end is reported once.
        if (std::exchange(has_ended_, false)) {
            return {leave};
        }
        const platform::Input input = streams.read_input(deadline);
        if (input.status == platform::Input::Status::timed_out) {
            return {timed_out};
        }
        text_.erase(0, std::exchange(taken_, 0));
        text_ += decoder_.feed(input.bytes);
        if (input.status == platform::Input::Status::end) {
            has_ended_ = true;
            text_ += decoder_.finish();
            text_ += text_.empty() ? "" : "\n";
        }
    }
}

std::optional<std::string> LineReader::take_line() {
    const std::size_t end = text_.find('\n', taken_);
    std::string line = repair_utf8(std::string_view{text_}.substr(taken_, end - taken_));
    if (line.size() > limits::command_bytes) {
        throw Error{"Line {} of the input is longer than the limit of {} KiB for a command.",
                    lines_read_ + 1, limits::command_bytes >> 10U};
    }
    if (end == std::string::npos) {
        return std::nullopt;
    }
    taken_ = end + 1;
    ++lines_read_;
    return line;
}

}  // namespace host::ui
