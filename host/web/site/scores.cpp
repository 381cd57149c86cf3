#include "web/site/scores.hpp"

#include "scores/tables/store.hpp"
#include "ui/json/listings.hpp"
#include "web/limits.hpp"
#include "web/site/parameters.hpp"
#include "web/site/plans.hpp"
#include "web/site/replays.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::web {
namespace {

/// The id of the request's game. Scores outlive their game's library. Throws Refused.
std::string scored_game(Site& site, const scores::Store& store, const Request& request) {
    std::string id = gamehost::lowercase(request.path.at(2));
    const std::vector<About> known = store.games();
    return std::ranges::find(known, id, &About::id) != known.end() ? id : site.game(id).id;
}

}  // namespace

Response list_scores(Site& site, const Request& request) {
    const scores::Store store{site.data()};
    return json_response(
        ui::scores_as_json(store.top({.game = scored_game(site, store, request)})));
}

Response show_leaderboard(Site& site, const Request& request) {
    const scores::Store store{site.data()};
    scores::Query query{.game = scored_game(site, store, request),
                        .contest = contest_named(request.parameter("contest")),
                        .is_standings = number_in(request, "standings", 0, 1) == 1};
    query.top = number_in(request, "top", 1, limits::leaderboard_rows)
                    .value_or(query.is_standings ? limits::leaderboard_rows : query.top);

    const bool is_installed = site.has_game(query.game);
    const scores::Contests contests = store.contests();
    const ReplayRights rights{site, request, contests};
    Json list = Json::array();
    for (const scores::Row& row : store.top(query)) {
        list.emplace_back(ui::score_as_json(row))["can_replay"] =
            is_installed && rights.include(row) && store.has_recording(row.id);
    }
    return json_response(list);
}

}  // namespace host::web
