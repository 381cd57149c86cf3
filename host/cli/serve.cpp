// The server is a program of its own, so that no other command pays for loading it.
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/serve_flags.hpp"
#include "core/error.hpp"
#include "core/unicode.hpp"
#include "platform/sandbox.hpp"
#include "platform/serving.hpp"

#include <nlohmann/json.hpp>

namespace host::cli {
namespace {

/// Anyone who reaches the server can feed its games, so a game's bug must give them nothing.
void require_sandbox(const Arguments& arguments) {
    if (arguments.has("no-sandbox")) {
        throw UsageError{"The server runs games only in the sandbox. Leave out --no-sandbox."};
    }
    for (const platform::Guard& guard : platform::sandbox_guards()) {
        if (guard.state == platform::Guard::State::impossible) {
            throw Error{
                "gamehost serve cannot run on Windows, which has no sandbox for games. "
                "Serve from Linux, and play here in a browser."};
        }
        if (guard.state == platform::Guard::State::lacking) {
            throw Error{
                "gamehost serve needs the whole sandbox, and here {}. Serve from a machine "
                "where gamehost paths shows every part of it on.",
                guard.effect};
        }
    }
}

std::string origin_from(const Arguments& arguments) {
    const auto given = arguments.text("origin");
    if (!given) {
        return "";
    }
    const PublicUrl url = parse_public_url(*given);
    if (!url.rest.empty()) {
        say(
            fmt::format("gamehost: Warning: the pages are at the root of {}, so {} is left out of "
                        "--origin.",
                        url.origin, in_quotes(url.rest)));
    }
    return url.origin;
}

/// A path for the server's argument, which is JSON and so can hold only UTF-8.
std::string path_for_server(const Path& path) {
    std::string text = to_text(path);
    if (!is_valid_utf8(text)) {
        throw Error{"The server cannot use {}, since that path is not UTF-8. Rename the folder.",
                    safe_line(text)};
    }
    return text;
}

Exit run_serve(const Arguments& arguments, Context& context) {
    require_sandbox(arguments);
    const auto listen = arguments.text("listen");
    const Endpoint endpoint = listen ? parse_endpoint(*listen) : Endpoint{};
    const auto code = arguments.text("code");
    if (code) {
        check_code(*code);
    }
    const std::string origin = origin_from(arguments);

    const Path server = context.installation.server();
    if (std::error_code unreadable; !std::filesystem::exists(server, unreadable)) {
        throw Error{
            "This gamehost has no server: {} is missing. In a checkout, scripts/play serve "
            "builds it. Elsewhere, install the package, or build with "
            "-DGAMEHOST_BUILD_SERVER=ON.",
            to_text(server)};
    }
    if (!code && (!endpoint.address.is_loopback || !origin.empty())) {
        say("gamehost: Warning: there is no code, so anyone who can reach this server can play, "
            "watch and see the players' names. To keep it to your own group, add --code WORD.");
    }

    std::vector<std::string> plugin_folders;
    for (const Path& folder : arguments.paths("plugin-dir")) {
        plugin_folders.push_back(path_for_server(folder));
    }
    const nlohmann::ordered_json settings{{"root", path_for_server(context.installation.root)},
                                          {"data", path_for_server(context.data.root)},
                                          {"plugin_dirs", plugin_folders},
                                          {"address", endpoint.address.text},
                                          {"port", endpoint.port},
                                          {"code", code.value_or("")},
                                          {"origin", origin}};
    platform::replace_process(server, settings.dump());
}

}  // namespace

Command serve_command() {
    return {
        .name = "serve",
        .summary = "let everyone play in a browser",
        .description =
            "Serves every installed game to browsers and bots, and prints its URL. The games run "
            "here, in the sandbox, and their scores go to the data folder, which other commands "
            "may use meanwhile. Ctrl-C stops it and saves every run.\n"
            "It listens on 127.0.0.1:8080, which only this machine can reach. --listen may change "
            "the address, the port or both. An IPv6 address goes in brackets, and port 0 takes "
            "any that is free.",
        .flags = {{"listen", "ADDRESS:PORT", "listen here; 0.0.0.0 is every IPv4 address"},
                  {"code", "WORD", "serve nothing to those who do not know this word"},
                  {"origin", "URL", "the public URL, if a proxy is in front"}},
        .examples = {{"serve --listen 0.0.0.0:8080 --code otter",
                      "Serves those on the local network who know the word."},
                     {"serve --origin https://games.example.org --code otter",
                      "Serves through a proxy on this machine."}},
        .data_folder = DataFolderUse::writes,
        .run = run_serve};
}

}  // namespace host::cli
