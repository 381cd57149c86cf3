#include "platform/child.hpp"

#include "platform/posix/child_link.hpp"
#include "platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>

namespace host::platform {
namespace {

using posix::Descriptor;

/// Moves a new descriptor above the numbers that the child's will have, so that putting one of
/// those in place cannot overwrite another.
Descriptor out_of_the_way(int number) {
    Descriptor made{number};
    if (made.is_open() && number < posix::first_free_descriptor) {
        made = Descriptor{fcntl(number, F_DUPFD_CLOEXEC, posix::first_free_descriptor)};
    }
    if (!made.is_open()) {
        throw std::system_error{errno, std::generic_category(), "cannot start a process"};
    }
    return made;
}

struct Pipe {
    Pipe() {
        std::array ends{-1, -1};
        const bool is_made = pipe2(ends.data(), O_CLOEXEC) == 0;
        Descriptor second{ends[1]};
        reading = out_of_the_way(is_made ? ends[0] : -1);
        writing = out_of_the_way(second.release());
    }

    Descriptor reading;
    Descriptor writing;
};

Descriptor make_page_file() {
    Descriptor file = out_of_the_way(memfd_create("progress", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    // map_shared_page() copes with a file that could not grow.
    [[maybe_unused]] const int grown = ftruncate(file.get(), sizeof(SharedPage));
    // If the child could shrink it, a look at the page would crash this process.
    fcntl(file.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL);
    return file;
}

/// `inherited` become the child's descriptors from 1 up.
pid_t spawn(const Path& program, std::vector<std::string> words, bool is_isolated,
            const std::vector<int>& inherited) {
    words.insert(words.begin(), program.native());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    int number = STDOUT_FILENO;
    for (const int descriptor : inherited) {
        posix_spawn_file_actions_adddup2(&actions, descriptor, number++);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, number);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    // A new session has no controlling terminal. Either way the child leads a process group.
    const int grouping = is_isolated ? POSIX_SPAWN_SETSID : POSIX_SPAWN_SETPGROUP;
    posix_spawnattr_setflags(&attributes, static_cast<short>(grouping | POSIX_SPAWN_SETSIGMASK));

    std::array<char*, 1> no_environment{};
    pid_t id = 0;
    const int error = posix_spawn(&id, program.c_str(), &actions, &attributes, argv.data(),
                                  is_isolated ? no_environment.data() : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error{error, std::generic_category(), "cannot start " + program.native()};
    }
    return id;
}

/// An ignored SIGCHLD, which a process can inherit, would have the kernel discard exit statuses.
void keep_exit_statuses() {
    struct sigaction action {};
    if (sigaction(SIGCHLD, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) {
        std::signal(SIGCHLD, SIG_DFL);
    }
}

/// What a pipe holds. Closes the pipe at its end.
std::string take_from(Descriptor& pipe) {
    std::array<char, 65536>
        buffer;  // As much as a pipe holds. Clearing it would cost more than a step.
    const ssize_t got = read(pipe.get(), buffer.data(), buffer.size());
    if (got == 0) {
        pipe = {};
    }
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0))};
}

Ending ending_of(const siginfo_t& death, Ending::Kind explanation) {
    using enum Ending::Kind;
    if (death.si_code == CLD_EXITED) {
        return {exited, death.si_status};
    }
    if (explanation == stack_overflow || explanation == out_of_memory) {
        return {explanation};
    }
    if (death.si_status == SIGABRT) {
        return {aborted};
    }
    const char* words = sigdescr_np(death.si_status);
    std::string detail = words != nullptr ? words : "Signal " + std::to_string(death.si_status);
    detail[0] = static_cast<char>(std::tolower(detail[0]));
    const bool is_from_outside = death.si_status == SIGKILL || death.si_status == SIGTERM;
    return {is_from_outside ? killed : crashed, 0, detail};
}

/// What the scheduler knows of a process. It is all zero where there is no /proc.
struct Scheduling {
    /// Whether its first thread is running, or is ready to.
    bool is_runnable = false;
    /// How long that thread has been ready but not running. A wait is added once it is over.
    std::chrono::nanoseconds queued{};
    /// The processor time of all its threads.
    std::chrono::nanoseconds running{};
};

Scheduling scheduling_of(pid_t id) {
    const auto content_of = [&](const char* name) {
        Descriptor file{open(("/proc/" + std::to_string(id) + name).c_str(), O_RDONLY | O_CLOEXEC)};
        return take_from(file);
    };
    // The state follows the program's name, which is in brackets and may hold anything.
    const std::string status = content_of("/stat");
    long long queued = 0;
    std::sscanf(content_of("/schedstat").c_str(), "%*s %lld", &queued);
    timespec running{};
    if (clockid_t clock{}; clock_getcpuclockid(id, &clock) == 0) {
        clock_gettime(clock, &running);
    }
    return {status.substr(status.rfind(')') + 1).starts_with(" R"),
            std::chrono::nanoseconds{queued},
            std::chrono::seconds{running.tv_sec} + std::chrono::nanoseconds{running.tv_nsec}};
}

constexpr int lowest_priority = 19;

/// Linux may share the processors among sessions first, and then a process's own priority counts
/// only within its session. Returns false if this has to be tried again, since Linux lets ordinary
/// users make only ten such changes a second.
bool lower_priority_of_session(pid_t leader) {
    const std::string path = "/proc/" + std::to_string(leader) + "/autogroup";
    const Descriptor file{open(path.c_str(), O_WRONLY | O_CLOEXEC)};
    return !file.is_open() || dprintf(file.get(), "%d", lowest_priority) >= 0 || errno != EAGAIN;
}

struct Unmap {
    void operator()(SharedPage* page) const { munmap(page, sizeof *page); }
};

}  // namespace

struct Child::State {
    /// Both ends stay open here, so that a write to a dead child raises no SIGPIPE.
    Pipe requests;
    Pipe replies;
    Pipe printed;
    std::unique_ptr<SharedPage, Unmap> page;
    pid_t id = 0;
    /// Readable once the child has ended. Before Linux 5.3 there is none, and the news comes late.
    Descriptor death;
    Scheduling last_look;
    /// Whether lower_priority() has yet to take effect for the child's session.
    bool is_lowering_session = false;
};

Child::Child(const Path& program, const std::vector<std::string>& arguments,
             std::optional<std::uint64_t> memory_limit, const LibraryCopy* library)
    : state_{std::make_unique<State>()} {
    State& state = *state_;
    const Descriptor page_file = make_page_file();
    state.page.reset(posix::map_shared_page(page_file.get()));
    for (const Descriptor* own :
         {&state.requests.writing, &state.replies.reading, &state.printed.reading}) {
        fcntl(own->get(), F_SETFL, O_NONBLOCK);
    }
    std::vector inherited{state.printed.writing.get(), state.printed.writing.get(),
                          state.requests.reading.get(), state.replies.writing.get(),
                          page_file.get()};
    Descriptor library_file;
    if (library != nullptr && library->handle_ >= 0) {
        library_file =
            out_of_the_way(fcntl(static_cast<int>(library->handle_), F_DUPFD_CLOEXEC, 0));
        inherited.push_back(library_file.get());
    }
    keep_exit_statuses();
    state.id = spawn(program, arguments, memory_limit.has_value(), inherited);
    state.death = Descriptor{static_cast<int>(syscall(SYS_pidfd_open, state.id, 0))};
    state.replies.writing = {};
    state.printed.writing = {};
}

Child::~Child() {
    kill();
}

Child::Traffic Child::exchange(std::string_view offered, std::chrono::milliseconds patience) {
    State& state = *state_;
    if (state.is_lowering_session) {
        state.is_lowering_session = !lower_priority_of_session(state.id);
    }
    Traffic traffic;
    if (!offered.empty()) {
        const ssize_t put = write(state.requests.writing.get(), offered.data(), offered.size());
        traffic.sent = static_cast<std::size_t>(std::max<ssize_t>(put, 0));
    }
    const bool has_more = traffic.sent < offered.size();
    std::array watched{pollfd{state.replies.reading.get(), POLLIN, 0},
                       pollfd{state.printed.reading.get(), POLLIN, 0},
                       pollfd{has_more ? state.requests.writing.get() : -1, POLLOUT, 0},
                       pollfd{state.death.get(), POLLIN, 0}};
    poll(watched.data(), watched.size(), static_cast<int>(patience.count()));

    // Death is looked for before the pipes are read, so that no last words are missed. The child
    // stays unreaped, which keeps its id from being given to another process before kill().
    siginfo_t death{};
    if ((watched[0].revents & POLLIN) == 0) {
        waitid(P_PID, static_cast<id_t>(state.id), &death, WEXITED | WNOHANG | WNOWAIT);
    }
    const bool is_dead = death.si_pid != 0;
    if (watched[0].revents != 0 || is_dead) {
        traffic.received = take_from(state.replies.reading);
    }
    if (watched[1].revents != 0 || is_dead) {
        traffic.printed = take_from(state.printed.reading);
    }
    if (is_dead && traffic.received.empty()) {
        traffic.ending = ending_of(death, state.page->crash);
        traffic.ending->was_denied_events = state.page->was_denied_events != 0;
    }
    return traffic;
}

std::uint64_t Child::progress() const {
    return state_->page->progress.load(std::memory_order_relaxed);
}

std::chrono::nanoseconds Child::own_part_of(std::chrono::nanoseconds elapsed) {
    const Scheduling now = scheduling_of(state_->id);
    const Scheduling before = std::exchange(state_->last_look, now);
    const auto held_up = now.is_runnable ? elapsed : now.queued - before.queued;
    // Processor time always counts, so a child gains nothing by having its own threads hold it up.
    return std::clamp(std::max(elapsed - held_up, now.running - before.running), {}, elapsed);
}

void Child::lower_priority() {
    if (const pid_t id = state_->id; id != 0) {
        setpriority(PRIO_PGRP, static_cast<id_t>(id), lowest_priority);
        state_->is_lowering_session = getsid(id) == id;
    }
}

void Child::kill() noexcept {
    if (const pid_t id = std::exchange(state_->id, 0); id != 0) {
        // An unconfined child may have started others, or left its group.
        ::kill(-id, SIGKILL);
        ::kill(id, SIGKILL);
        while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

}  // namespace host::platform
