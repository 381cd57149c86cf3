// What a client is told when its request has failed.
#pragma once

#include "web/http/message.hpp"
#include "web/site/site.hpp"

namespace host::web {

/// Its message has no path of the server's. A failure that is not the client's goes to the log.
Refused refusal_for(const std::exception& error, const Site& site);

}  // namespace host::web
