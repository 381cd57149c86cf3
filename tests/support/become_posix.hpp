// The second half of starting a program.
#pragma once

#include "support/process.hpp"

#include <grp.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace test {

/// Turns a process that has just been forked into `command`. If it cannot, the status is 127.
[[noreturn]] inline void become(const Command& command) {
    std::signal(SIGPIPE, SIG_DFL);
    for (const auto& [name, value] : command.environment) {
        value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
    }
    std::vector<char*> words;
    for (const std::string& word : command.words) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
    const bool has_moved = !command.folder || chdir(command.folder->c_str()) == 0;
    const bool has_user =
        !command.user || (setgroups(0, nullptr) == 0 && setgid(command.user->second) == 0 &&
                          setuid(command.user->first) == 0);
    if (has_moved && has_user) {
        execvp(words[0], words.data());
    }
    _exit(127);
}

}  // namespace test
