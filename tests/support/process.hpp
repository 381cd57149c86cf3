// Other programs, run from a test.
#pragma once

#include "platform/path.hpp"

#include <map>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace test {

struct Command {
    /// The program, which is looked for on the test's own PATH, and its arguments.
    std::vector<std::string> words{};
    /// Added to the test's own environment. An empty value removes a variable.
    std::map<std::string, std::string> environment{};
    std::optional<host::Path> folder{};
    /// POSIX, and only as root: the user and group ids to run with.
    std::optional<std::pair<unsigned, unsigned>> user{};
};

struct Finished {
    /// The exit status, or 128 plus the signal that ended it.
    int status = 0;
    std::string out{};
    std::string err{};
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

/// A running program with pipes on its standard streams. A wait that lasts a minute throws.
class Process {
public:
    explicit Process(const Command& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(Process&&) = delete;
    /// Kills it, if it is still running.
    ~Process();

    [[nodiscard]] int id() const;

    void send(std::string_view input);

    /// Waits for `text` on standard output or error, after what an earlier call found there.
    /// Returns what came up to and including it.
    std::string await_output(std::string_view text);
    std::string await_error(std::string_view text);

    /// Stops reading its standard output, as `head` does.
    void close_output();

    /// Ends it at once, with no chance to tidy up, and returns when it has gone.
    void kill();

    /// Waits for it to exit, with its input still open.
    Finished wait();

    /// Ends its input, and waits for it to exit.
    Finished finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Runs a program to its end.
Finished run(const Command& command, std::string_view input = {});

}  // namespace test
