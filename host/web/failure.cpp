#include "web/failure.hpp"

#include "scores/contests/attempts.hpp"
#include "session/live_run.hpp"
#include "web/site/log.hpp"

namespace host::web {
namespace {

template <typename Kind>
bool is_a(const std::exception& error) {
    return dynamic_cast<const Kind*>(&error) != nullptr;
}

}  // namespace

Refused refusal_for(const std::exception& error, const Site& site) {
    const std::string cause = as_error(error).what();
    const auto refusal = [&](Status status) {
        return Refused{status, "{}", site.without_paths(cause)};
    };
    if (const auto* refused = dynamic_cast<const Refused*>(&error)) {
        return refusal(refused->status);
    }
    if (is_a<Json::exception>(error)) {
        return Refused{Status::bad_request,
                       "The request lacks a field, or has one of a wrong type."};
    }
    if (is_a<UsageError>(error)) {
        return refusal(Status::bad_request);
    }
    if (is_a<scores::ContestRefusal>(error)) {
        return refusal(Status::forbidden);
    }
    log_line(cause);
    // A fault may quote what the game printed, and that may be a contest's secret seed.
    return Refused{
        Status::server_error,
        "{} Try again, or tell whoever runs the server: its log has the cause.",
        is_a<PluginError>(error) ? "The game has failed." : "The server could not do that."};
}

}  // namespace host::web
