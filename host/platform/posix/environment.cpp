#include "platform/environment.hpp"

#include <pwd.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace host::platform {
namespace {

/// One field of this user's entry in the system's list of accounts.
std::optional<std::string> account_field(char* passwd::*field) {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> storage{};
    getpwuid_r(geteuid(), &entry, storage.data(), storage.size(), &found);
    return found == nullptr ? std::nullopt : std::optional<std::string>{found->*field};
}

/// The folder that a variable names, or else the `usual` one in the home folder.
std::optional<Path> base_folder(const char* name, const char* usual) {
    // The XDG specification has a relative path ignored.
    if (const auto home = variable(name); home && Path{*home}.is_absolute()) {
        return *home;
    }
    const auto named = variable("HOME") ? variable("HOME") : account_field(&passwd::pw_dir);
    const Path home = named.value_or("");
    return home.empty() ? std::nullopt : std::optional{home / usual};
}

}  // namespace

std::string_view library_suffix() {
    return ".so";
}

std::string_view program_suffix() {
    return "";
}

std::vector<std::string> arguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

std::optional<std::string> variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr || *value == '\0' ? std::nullopt : std::optional<std::string>{value};
}

char path_list_separator() {
    return ':';
}

Path program_path() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::optional<Path> user_data_home() {
    return base_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<Path> user_settings_home() {
    return base_folder("XDG_CONFIG_HOME", ".config");
}

std::optional<std::string> login_name() {
    for (const char* name : {"LOGNAME", "USER"}) {
        if (auto login = variable(name)) {
            return login;
        }
    }
    return account_field(&passwd::pw_name);
}

std::string user_key() {
    return std::to_string(geteuid());
}

// std::random_device first asks the processor what it has, which is slow in a virtual machine.
std::uint64_t random_number() {
    std::uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot get a random number"};
    }
    return number;
}

unsigned processor_count() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        return 1;
    }
    return static_cast<unsigned>(CPU_COUNT(&allowed));
}

}  // namespace host::platform
