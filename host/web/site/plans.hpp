// What a request asks to play. No plan that is made here names a library or a file.
#pragma once

#include "session/start.hpp"
#include "web/http/message.hpp"
#include "web/site/site.hpp"

#include <string>

namespace host::web {

/// The game, options, files and contest of a page's request. An option that it leaves out is as the
/// contest's rules have it, or else has its default. Throws Refused, UsageError and
/// Json::exception.
session::Plan plan_of(Site& site, const Json& setup);

/// The same for a bot's request, whose query has `set` and `contest`. No option that takes a file
/// can be set, since its value would be a path.
session::Plan plan_of_bot(Site& site, const std::string& game, const Request& request);

/// A contest's name as it was sent, or nothing. Throws UsageError.
std::string contest_named(const std::string& sent);

}  // namespace host::web
