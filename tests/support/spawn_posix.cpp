#include "support/spawn_posix.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <functional>
#include <system_error>

namespace test {
namespace {

std::vector<std::string> words_of(const Command& command) {
    std::vector<std::string> words;
    if (command.user) {
        words = {"setpriv", "--reuid=" + std::to_string(command.user->first),
                 "--regid=" + std::to_string(command.user->second), "--clear-groups"};
    }
    words.insert(words.end(), command.words.begin(), command.words.end());
    return words;
}

std::vector<std::string> environment_of(const Command& command) {
    std::vector<std::string> entries;
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string entry = *inherited;
        if (!command.environment.contains(entry.substr(0, entry.find('=')))) {
            entries.push_back(entry);
        }
    }
    for (const auto& [name, value] : command.environment) {
        if (!value.empty()) {
            entries.emplace_back(name).append("=").append(value);
        }
    }
    return entries;
}

/// As exec takes them, with a null at the end.
std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

pid_t spawn_with(const Command& command, int flags,
                 const std::function<void(posix_spawn_file_actions_t&)>& connect_streams) {
    std::vector<std::string> words = words_of(command);
    std::vector<std::string> environment = environment_of(command);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    connect_streams(actions);
    if (command.folder) {
        posix_spawn_file_actions_addchdir_np(&actions, command.folder->c_str());
    }

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // The tests ignore SIGPIPE, and in the background of a script they inherit more ignored
    // signals.
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    posix_spawnattr_setflags(&attributes, static_cast<short>(flags | POSIX_SPAWN_SETSIGDEF));

    pid_t id = 0;
    const int error = posix_spawnp(&id, words.front().c_str(), &actions, &attributes,
                                   pointers_to(words).data(), pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error{error, std::generic_category(), "cannot start " + words.front()};
    }
    return id;
}

}  // namespace

pid_t spawn(const Command& command, std::array<int, 3> streams) {
    return spawn_with(command, 0, [&](posix_spawn_file_actions_t& actions) {
        posix_spawn_file_actions_adddup2(&actions, streams[0], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, streams[1], STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, streams[2], STDERR_FILENO);
    });
}

pid_t spawn_on_terminal(const Command& command, const host::Path& device) {
    return spawn_with(command, POSIX_SPAWN_SETSID, [&](posix_spawn_file_actions_t& actions) {
        // The first terminal that a new session opens becomes its controlling one.
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, device.c_str(), O_RDWR, 0);
        posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDERR_FILENO);
    });
}

}  // namespace test
