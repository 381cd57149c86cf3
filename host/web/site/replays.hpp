// The route that shows how a stored score was made.
#pragma once

#include "scores/contests/rules.hpp"
#include "scores/row.hpp"
#include "web/http/message.hpp"
#include "web/site/site.hpp"

#include <cstdint>
#include <set>

namespace host::web {

/// Which recordings the sender of a request may see. While a contest is open, that is only those of
/// the runs in which they had the seat. A name is no proof, since anyone may claim one that a bot
/// or the command line has used.
class ReplayRights {
public:
    ReplayRights(const Site& site, const Request& request, const scores::Contests& contests);

    [[nodiscard]] bool include(const scores::Row& score) const;

private:
    const scores::Contests& contests_;
    std::set<std::int64_t> own_scores_;
};

/// GET /page/replays/ID
Response show_replay(Site& site, const Request& request);

}  // namespace host::web
