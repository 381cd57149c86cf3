#include "platform/posix/descriptor.hpp"
#include "support/process.hpp"
#include "support/spawn_posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace test {
namespace {

using host::platform::posix::Descriptor;

constexpr int patience_ms = 60'000;

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            throw std::runtime_error{"cannot make a pipe"};
        }
        reading = Descriptor{ends[0]};
        writing = Descriptor{ends[1]};
    }

    Descriptor reading;
    Descriptor writing;
};

struct Collected {
    void read_some() {
        std::array<char, 65536> buffer{};
        const ssize_t count = read(pipe.get(), buffer.data(), buffer.size());
        if (count <= 0) {
            pipe = {};
        } else {
            text.append(buffer.data(), static_cast<std::size_t>(count));
        }
    }

    Descriptor pipe;
    std::string text;
    std::size_t seen = 0;
};

}  // namespace

struct Process::State {
    /// Waits until something can be read or written, and does that.
    void exchange() {
        std::array<pollfd, 3> watched{{{unsent.empty() ? -1 : input.get(), POLLOUT, 0},
                                       {out.pipe.get(), POLLIN, 0},
                                       {err.pipe.get(), POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), patience_ms) == 0) {
            throw std::runtime_error{"a program is stuck, after:\n" + out.text + err.text};
        }
        if (watched[0].revents != 0) {
            const ssize_t count = write(input.get(), unsent.data(), unsent.size());
            unsent.remove_prefix(count < 0 ? unsent.size() : static_cast<std::size_t>(count));
        }
        if (watched[1].revents != 0) {
            out.read_some();
        }
        if (watched[2].revents != 0) {
            err.read_some();
        }
    }

    std::string await(Collected& stream, std::string_view text) {
        while (stream.text.find(text, stream.seen) == std::string::npos) {
            if (!stream.pipe.is_open()) {
                throw std::runtime_error{"a program never printed \"" + std::string{text} +
                                         "\", but:\n" + out.text + err.text};
            }
            exchange();
        }
        const std::size_t end = stream.text.find(text, stream.seen) + text.size();
        const std::size_t start = std::exchange(stream.seen, end);
        return stream.text.substr(start, end - start);
    }

    pid_t id = 0;
    bool is_running = true;
    Descriptor input;
    std::string_view unsent;
    Collected out;
    Collected err;
};

Process::Process(const Command& command) : state_{std::make_unique<State>()} {
    std::signal(SIGPIPE, SIG_IGN);
    Pipe in;
    Pipe out;
    Pipe err;
    state_->id = spawn(command, {in.reading.get(), out.writing.get(), err.writing.get()});
    fcntl(in.writing.get(), F_SETFL, O_NONBLOCK);
    state_->input = std::move(in.writing);
    state_->out.pipe = std::move(out.reading);
    state_->err.pipe = std::move(err.reading);
}

Process::~Process() {
    if (state_->is_running) {
        kill();
        waitpid(state_->id, nullptr, 0);
    }
}

int Process::id() const {
    return state_->id;
}

void Process::send(std::string_view input) {
    state_->unsent = input;
    while (!state_->unsent.empty()) {
        state_->exchange();
    }
}

std::string Process::await_output(std::string_view text) {
    return state_->await(state_->out, text);
}

std::string Process::await_error(std::string_view text) {
    return state_->await(state_->err, text);
}

void Process::close_output() {
    state_->out.pipe = {};
}

void Process::kill() {
    ::kill(state_->id, SIGKILL);
    // Its locks last until it has gone. It is left for wait() to collect.
    siginfo_t ended{};
    waitid(P_PID, static_cast<id_t>(state_->id), &ended, WEXITED | WNOWAIT);
}

Finished Process::wait() {
    while (state_->out.pipe.is_open() || state_->err.pipe.is_open()) {
        state_->exchange();
    }
    int status = 0;
    waitpid(state_->id, &status, 0);
    state_->is_running = false;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), state_->out.text,
            state_->err.text};
}

Finished Process::finish() {
    state_->input = {};
    return wait();
}

}  // namespace test
