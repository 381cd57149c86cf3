#include "cli/serve_flags.hpp"

#include "core/error.hpp"
#include "core/unicode.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <optional>

namespace host::cli {
namespace {

struct HostAndPort {
    /// In lower case. An IPv6 address keeps its brackets.
    std::string host;
    std::optional<std::uint16_t> port;
};

bool has_only(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

HostAndPort split_off_port(std::string_view flag, const std::string& text) {
    const std::size_t colon = text.find(':', text.starts_with('[') ? text.find(']') : 0);
    if (colon == std::string::npos) {
        return {gamehost::lowercase(text), std::nullopt};
    }
    const std::string digits = text.substr(colon + 1);
    if (digits.find(':') != std::string::npos) {
        throw UsageError{
            "{} has too many colons for --{}. An IPv6 address goes in brackets, as in "
            "[::1]:8080.",
            in_quotes(text), flag};
    }
    const auto port = gamehost::parse_number<std::uint16_t>(digits);
    if (!port) {
        throw UsageError{"--{} takes a port from 0 to 65535, not {}.", flag, in_quotes(digits)};
    }
    return {gamehost::lowercase(text.substr(0, colon)), port};
}

/// The IPv6 address that `host` has in brackets, if that is what it is.
std::optional<platform::IpAddress> bracketed_address(const std::string& host) {
    if (!host.starts_with('[') || !host.ends_with(']') || host.find(':') == std::string::npos) {
        return std::nullopt;
    }
    return platform::parse_ip_address(host.substr(1, host.size() - 2));
}

/// `host` as a browser spells it.
std::string host_of_origin(const std::string& host) {
    if (const auto address = bracketed_address(host)) {
        return "[" + address->text + "]";
    }
    if (host.empty() || !has_only(host, "abcdefghijklmnopqrstuvwxyz0123456789-._")) {
        throw UsageError{
            "--origin needs a host such as games.example.org, not {}. Give a name in "
            "other letters in its xn-- form.",
            in_quotes(host)};
    }
    return host;
}

}  // namespace

Endpoint parse_endpoint(const std::string& text) {
    if (text.empty() || text.find('/') != std::string::npos) {
        throw UsageError{"--listen takes an address and a port, such as 0.0.0.0:8080, not {}.",
                         in_quotes(text)};
    }
    const auto [host, port] =
        split_off_port("listen", has_only(text, "0123456789") ? ":" + text : text);
    Endpoint endpoint;
    endpoint.port = port.value_or(endpoint.port);
    if (!host.empty() && host != "localhost") {
        const auto address =
            host.starts_with('[') ? bracketed_address(host) : platform::parse_ip_address(host);
        if (!address) {
            throw UsageError{
                "--listen needs an IP address of this machine, not {}. Use 0.0.0.0 "
                "for all of them, and give a public name with --origin.",
                in_quotes(host)};
        }
        endpoint.address = *address;
    }
    return endpoint;
}

PublicUrl parse_public_url(const std::string& text) {
    const bool is_secure = gamehost::lowercase(text).starts_with("https://");
    const std::string scheme = is_secure ? "https://" : "http://";
    if (!gamehost::lowercase(text).starts_with(scheme)) {
        throw UsageError{"--origin takes a URL such as https://games.example.org, not {}.",
                         in_quotes(text)};
    }
    const std::size_t end = std::min(text.find_first_of("/?#", scheme.size()), text.size());
    const std::string authority = text.substr(scheme.size(), end - scheme.size());
    if (authority.find('@') != std::string::npos) {
        throw UsageError{"--origin cannot have a user or a password. Leave out all up to the @."};
    }
    const auto [host, port] = split_off_port("origin", authority);
    if (port == 0) {
        throw UsageError{"--origin cannot have port 0. Give the port that browsers connect to."};
    }
    PublicUrl url{scheme + host_of_origin(host), text.substr(end) == "/" ? "" : text.substr(end)};
    if (port && *port != (is_secure ? 443 : 80)) {
        url.origin += fmt::format(":{}", *port);
    }
    return url;
}

void check_code(const std::string& code) {
    constexpr std::size_t most_bytes = 200;
    if (code.empty()) {
        throw UsageError{
            "--code needs a word, and was given an empty one. To let everyone in, "
            "leave the flag out."};
    }
    if (code.size() > most_bytes || safe_line(code) != code || code.starts_with(' ') ||
        code.ends_with(' ')) {
        throw UsageError{
            "--code takes a word that players can type: at most {} bytes, with no "
            "control characters and no space at either end.",
            most_bytes};
    }
}

}  // namespace host::cli
