// The standard streams, unbuffered, in UTF-8.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace host {

using Clock = std::chrono::steady_clock;

/// When to stop waiting. Empty is never.
using Deadline = std::optional<Clock::time_point>;

}  // namespace host

namespace host::platform {

enum class Stream { input, output, error };

/// Call once, first thing. A closed pipe or a file size limit then fails a write and does not kill
/// the process, and a standard stream that was closed cannot be mistaken for a file opened later.
void prepare_streams();

bool is_terminal(Stream stream);

struct Input {
    enum class Status {
        data,
        end,  ///< End of file, or Ctrl-D.
        timed_out,
        interrupted,  ///< See pending_interrupt(). A terminal that has gone counts as a hang-up.
    };

    Status status = Status::end;
    std::string bytes{};
};

/// Waits, using no processor time, for what standard input has.
Input read_input(Deadline deadline);

/// Sleeps until `deadline` or an interrupt.
void pause_until(Clock::time_point deadline);

/// Writes to standard output. False if its reader has gone; any other failure, such as a full
/// disk, throws std::system_error.
bool write_output(std::string_view text);

/// Writes to standard error, as far as that is possible.
void write_error(std::string_view text) noexcept;

}  // namespace host::platform
