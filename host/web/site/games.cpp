#include "web/site/games.hpp"

#include "core/timestamp.hpp"
#include "scores/contests/name.hpp"
#include "scores/tables/store.hpp"
#include "session/levels.hpp"
#include "ui/json/listings.hpp"
#include "web/site/plans.hpp"
#include "web/site/players.hpp"

#include <algorithm>

namespace host::web {
namespace {

/// It has neither the contest's seed nor its files, which only a run of it may show.
Json contest_json(const scores::Rules& rules, std::int64_t attempts) {
    const std::string now = timestamp_now();
    return {{"name", rules.contest},
            {"game", rules.game},
            {"options", rules.options},
            {"max_attempts", rules.max_attempts ? Json(*rules.max_attempts) : Json()},
            {"deadline", rules.deadline ? Json(*rules.deadline) : Json()},
            {"is_open", rules.is_open_at(now)},
            {"is_closed", rules.is_closed_at(now)},
            {"attempts", attempts}};
}

/// The contests of the games that are installed.
Json contests_json(const Site& site, const Request& request,
                   const std::vector<catalog::Game>& games) {
    const std::optional<std::string> player = player_of(site, request);
    const scores::Store store{site.data()};
    const scores::Contests contests = store.contests();
    Json list = Json::array();
    for (const scores::Rules& rules : contests.all()) {
        if (std::ranges::any_of(games, [&](const auto& it) { return it.about.id == rules.game; })) {
            list.push_back(contest_json(
                rules, player ? store.attempts(rules.contest, rules.game, *player) : 0));
        }
    }
    return list;
}

}  // namespace

Json game_json(const About& game) {
    Json json = ui::game_as_json(game);
    json["rules"] = game.rules;
    json["seats"] = session::has_two_seats(game) ? 2 : 1;
    json["has_computer"] = session::computer_can_play(game);
    return json;
}

Response list_games(Site& site, const Request& /*request*/) {
    Json list = Json::array();
    for (const catalog::Game& game : site.games()) {
        list.push_back(ui::game_as_json(game.about));
    }
    return json_response(list);
}

Response describe_games(Site& site, const Request& request) {
    const std::vector<catalog::Game> games = site.games();
    Json list = Json::array();
    for (const catalog::Game& game : games) {
        list.push_back(game_json(game.about));
    }
    return json_response({{"today", scores::daily_contest()},
                          {"games", std::move(list)},
                          {"contests", contests_json(site, request, games)}});
}

Response show_picture(Site& site, const Request& request) {
    return json_text_response(site.picture(request.path.at(2)));
}

Response list_levels(Site& site, const Request& request) {
    session::Plan plan = plan_of(site, request.json());
    // Without a name, the wins would be those of the account that the server runs under.
    plan.name = player_of(site, request).value_or("");
    Json list = Json::array();
    runner::Runner runner = site.load(plan.game).runner;
    for (const session::ListedLevel& listed : session::list_levels(site.data(), plan, runner)) {
        list.push_back({{"number", listed.number},
                        {"title", listed.level.title},
                        {"variant", listed.level.variant},
                        {"problem", listed.level.problem},
                        {"is_won", listed.is_won}});
    }
    return json_response(list);
}

}  // namespace host::web
