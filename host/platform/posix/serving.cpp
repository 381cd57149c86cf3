#include "platform/serving.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace host::platform {

std::optional<IpAddress> parse_ip_address(const std::string& text) {
    for (const int family : {AF_INET, AF_INET6}) {
        if (in6_addr bytes{}; inet_pton(family, text.c_str(), &bytes) == 1) {
            std::array<char, INET6_ADDRSTRLEN> buffer{};
            const std::string shortest = inet_ntop(family, &bytes, buffer.data(), buffer.size());
            return IpAddress{shortest, shortest == "::1" || shortest.starts_with("127.") ||
                                           shortest.starts_with("::ffff:127.")};
        }
    }
    return std::nullopt;
}

void replace_process(const Path& program, const std::string& argument) {
    std::string name = program.native();
    std::string word = argument;
    const std::array<char*, 3> words{name.data(), word.data(), nullptr};
    execv(name.c_str(), words.data());
    throw std::system_error{errno, std::generic_category(), "cannot start " + name};
}

}  // namespace host::platform
