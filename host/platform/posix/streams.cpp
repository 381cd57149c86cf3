#include "platform/streams.hpp"

#include "platform/interrupts.hpp"
#include "platform/posix/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace host::platform {
namespace {

/// Returns 0, or the errno that stopped it.
int write_stream(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        const int error = written < 0 ? errno : 0;
        if (error == EAGAIN) {
            pollfd watched{descriptor, POLLOUT, 0};
            poll(&watched, 1, -1);
        } else if (error != 0 && error != EINTR) {
            return error;
        }
        text.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
        // A reader that has stalled must not keep a process alive that was told to stop.
        if (!text.empty() && pending_interrupt() == Interrupt::hang_up) {
            return EPIPE;
        }
    }
    return 0;
}

/// Whether `descriptor` is a terminal whose other end has closed.
bool has_hung_up(int descriptor) {
    return isatty(descriptor) == 0 && errno == EIO;
}

}  // namespace

void prepare_streams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);  // Takes the lowest free number, which is this one.
        }
    }
}

bool is_terminal(Stream stream) {
    switch (stream) {
        case Stream::input: return isatty(STDIN_FILENO) != 0;
        case Stream::output: return isatty(STDOUT_FILENO) != 0;
        case Stream::error: return isatty(STDERR_FILENO) != 0;
    }
    return false;
}

Input read_input(Deadline deadline) {
    while (pending_interrupt() == Interrupt::none) {
        const posix::Woken woken = posix::wait_for(STDIN_FILENO, deadline);
        if (woken == posix::Woken::timed_out) {
            return {Input::Status::timed_out};
        }
        if (woken == posix::Woken::signalled) {
            continue;
        }
        std::array<char, 16384> buffer;  // Clearing it would be a large part of what a key costs.
        const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        const int error = count < 0 ? errno : 0;
        if (count > 0) {
            return {Input::Status::data, {buffer.data(), static_cast<std::size_t>(count)}};
        }
        if (error == EIO || has_hung_up(STDIN_FILENO)) {
            posix::note_hang_up();
        } else if (error == 0) {
            return {Input::Status::end};
        } else if (error != EINTR && error != EAGAIN) {
            throw std::system_error{error, std::generic_category(), "cannot read standard input"};
        }
    }
    return {Input::Status::interrupted};
}

void pause_until(Clock::time_point deadline) {
    while (pending_interrupt() == Interrupt::none &&
           posix::wait_for(-1, deadline) != posix::Woken::timed_out) {
    }
}

bool write_output(std::string_view text) {
    const int error = write_stream(STDOUT_FILENO, text);
    if (error == EPIPE || error == ECONNRESET || (error == EIO && has_hung_up(STDOUT_FILENO))) {
        return false;
    }
    if (error != 0) {
        throw std::system_error{error, std::generic_category(), "cannot write standard output"};
    }
    return true;
}

void write_error(std::string_view text) noexcept {
    write_stream(STDERR_FILENO, text);
}

}  // namespace host::platform
