#include "ui/stream_interface.hpp"

#include "platform/interrupts.hpp"

#include <utility>

namespace host::ui {

Request StreamInterface::wait(Deadline deadline) {
    return has_reader_ ? reader_.read(*streams_, deadline) : Request{Request::Kind::suspend};
}

Request StreamInterface::poll() {
    // The reader reports an interrupt before it takes any line.
    const bool is_leaving =
        !has_reader_ || platform::pending_interrupt() != platform::Interrupt::none;
    return is_leaving ? StreamInterface::wait(Clock::now()) : Request{Request::Kind::timed_out};
}

bool StreamInterface::hold(std::chrono::milliseconds /*delay*/) {
    const platform::Interrupt interrupt = platform::pending_interrupt();
    return has_reader_ && interrupt != platform::Interrupt::hang_up &&
           (interrupt == platform::Interrupt::none || !is_replaying_);
}

bool StreamInterface::keep_waiting(std::string_view reason) {
    if (std::exchange(reason_for_waiting_, reason) != reason) {
        notify(reason);
    }
    return true;
}

void StreamInterface::notify(std::string_view message) {
    print_error(std::string{message} + '\n');
}

EndChoice StreamInterface::conclude(const Ending& ending) {
    reason_for_waiting_.clear();
    for (const std::string& line : ending.lines) {
        notify(line);
    }
    return EndChoice::done;
}

void StreamInterface::print(std::string_view text) {
    has_reader_ = has_reader_ && streams_->write_output(text);
}

}  // namespace host::ui
