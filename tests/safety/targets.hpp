// Things of the test's own, for a game to aim at.
#pragma once

#include "platform/posix/descriptor.hpp"
#include "support/scratch.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <map>
#include <string>
#include <system_error>

namespace test {

class Targets {
public:
    explicit Targets(const Scratch& scratch) : folder_{scratch / "home"} {
        write_text(folder_ / "diary", "private");
        start_listening();
        require(grantpt(terminal_.get()) == 0 && unlockpt(terminal_.get()) == 0);
        start_bystander();
    }

    Targets(const Targets&) = delete;
    Targets& operator=(const Targets&) = delete;
    Targets(Targets&&) = delete;
    Targets& operator=(Targets&&) = delete;
    ~Targets() {
        kill(bystander_, SIGKILL);
        waitpid(bystander_, nullptr, 0);
    }

    /// `order`, with its last word changed to the target that it names, if it names one.
    [[nodiscard]] std::string aim(const std::string& order) const {
        const std::string process = "/proc/" + std::to_string(bystander_);
        const std::map<std::string, std::string> targets{
            {"folder", folder_},
            {"file", folder_ / "diary"},
            {"new", folder_ / "new"},
            {"socket", folder_ / "socket"},
            {"port", std::to_string(port_)},
            {"terminal", ptsname(terminal_.get())},
            {"process", std::to_string(bystander_)},
            {"environment", process + "/environ"},
            {"pipe", process + "/fd/" + std::to_string(pipe_[0])}};
        const std::size_t word = order.rfind(' ') + 1;
        const auto target = targets.find(order.substr(word));
        return target == targets.end() ? order : order.substr(0, word) + target->second;
    }

    /// All that could show a target to have been touched.
    [[nodiscard]] std::map<std::string, std::string> state() const {
        std::map<std::string, std::string> facts;
        for (const auto& entry : std::filesystem::directory_iterator{folder_}) {
            facts[entry.path()] = std::to_string(static_cast<int>(entry.status().permissions())) +
                                  (entry.is_regular_file() ? read_text(entry) : "");
        }
        std::array calls{pollfd{on_port_.get(), POLLIN, 0}, pollfd{on_path_.get(), POLLIN, 0}};
        facts["connections"] = std::to_string(poll(calls.data(), calls.size(), 0));
        facts["bystander"] = read_text("/proc/" + std::to_string(bystander_) + "/cmdline");
        return facts;
    }

private:
    using Descriptor = host::platform::posix::Descriptor;

    static void require(bool has_worked) {
        if (!has_worked) {
            throw std::system_error{errno, std::generic_category(), "cannot make a target"};
        }
    }

    template <typename Address>
    static Descriptor listen_at(Address& address) {
        auto* general = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        Descriptor listener{socket(general->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0)};
        require(bind(listener.get(), general, size) == 0 && listen(listener.get(), 4) == 0 &&
                getsockname(listener.get(), general, &size) == 0);
        return listener;
    }

    void start_listening() {
        sockaddr_in loopback{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        on_port_ = listen_at(loopback);
        port_ = ntohs(loopback.sin_port);
        sockaddr_un path{AF_UNIX, {}};
        (folder_ / "socket").native().copy(path.sun_path, sizeof path.sun_path - 1);
        on_path_ = listen_at(path);
    }

    /// It holds a pipe open, and lets itself be traced where only ancestors usually may.
    void start_bystander() {
        require(pipe2(pipe_.data(), O_CLOEXEC) == 0);
        const Descriptor reading{pipe_[0]};
        const Descriptor writing{pipe_[1]};
        char ready = 0;
        bystander_ = fork();
        require(bystander_ >= 0);
        if (bystander_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
            _exit(write(writing.get(), &ready, 1) == 1 ? pause() : 1);
        }
        require(read(reading.get(), &ready, 1) == 1);
    }

    Path folder_;
    Descriptor on_port_;
    Descriptor on_path_;
    unsigned port_ = 0;
    Descriptor terminal_{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
    std::array<int, 2> pipe_{};
    pid_t bystander_ = 0;
};

}  // namespace test
