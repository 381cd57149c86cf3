// The route that shows how a stored score was made.
#pragma once

#include "web/http/message.hpp"
#include "web/site/site.hpp"

namespace host::web {

/// GET /page/replays/ID
Response show_replay(Site& site, const Request& request);

}  // namespace host::web
