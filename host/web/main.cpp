// gamehost-server, which the command line starts with its settings as one JSON argument.
#include "core/words.hpp"
#include "platform/environment.hpp"
#include "platform/network.hpp"
#include "web/http/listener.hpp"
#include "web/router.hpp"
#include "web/runs/bot_run.hpp"
#include "web/site/log.hpp"

namespace host::web {
namespace {

ServerSettings read_settings(const std::vector<std::string>& arguments) {
    const Json json = Json::parse(arguments.size() == 1 ? arguments[0] : "", nullptr, false);
    if (!json.is_object()) {
        throw Error{"This program is a part of gamehost, which starts it."};
    }
    const auto path_of = [](const Json& text) { return to_path(text.get<std::string>()); };
    ServerSettings settings{.installation = {path_of(json.at("root"))},
                            .data = {path_of(json.at("data"))},
                            .address = json.at("address"),
                            .port = json.at("port"),
                            .code = json.at("code"),
                            .origin = json.at("origin")};
    std::ranges::transform(json.at("plugin_dirs"), std::back_inserter(settings.plugin_folders),
                           path_of);
    return settings;
}

void serve(const ServerSettings& settings) {
    platform::raise_file_limit();
    Server server{settings};
    Router router{server};
    seat_orphaned_saves(server.site);
    Listener listener{settings.address, settings.port,
                      [&](const Request& request) { return router.answer(request); },
                      Router::may_wait};
    const std::vector<std::string> urls = listener.urls();
    platform::write_output(urls.front() + '\n');
    if (urls.size() > 1) {
        log_line("Other machines reach it at " + join_with_or({urls.begin() + 1, urls.end()}));
    }
    if (platform::is_terminal(platform::Stream::error)) {
        log_line("Open that in a browser. Ctrl-C stops the server, and saves every game.");
    }
    listener.await_signal();
    server.runs.stop();
    server.claim_checks.stop();
}

}  // namespace
}  // namespace host::web

int main(int argc, char** argv) {
    try {
        host::platform::prepare_streams();
        host::web::serve(host::web::read_settings(host::platform::arguments(argc, argv)));
        return 0;
    } catch (const std::exception& error) {
        host::web::log_line(host::as_error(error).what());
        return 1;
    }
}
