#include "web/runs/run_routes.hpp"

#include "core/unicode.hpp"
#include "session/contests.hpp"
#include "session/saves.hpp"
#include "web/failure.hpp"
#include "web/runs/page_run.hpp"
#include "web/runs/parting.hpp"
#include "web/site/plans.hpp"
#include "web/site/players.hpp"
#include "web/site/unfinished_runs.hpp"

namespace host::web {
namespace {

session::OpponentChoice opponent_in(const Json& body) {
    const auto word = [&](const char* key) {
        return body.contains(key) && !body[key].is_null() ? body[key].get<std::string>() : "";
    };
    const std::string against = word("against");
    const std::string strength = word("strength");
    session::OpponentChoice choice;
    if (against == "computer") {
        choice.against = session::Against::computer;
    } else if (against == "friend" || against == "human") {
        choice.against = session::Against::human;
    } else if (!against.empty()) {
        throw Refused{Status::bad_request, "There is no opponent called {}.", in_quotes(against)};
    }
    for (const runner::Strength known : runner::all_strengths) {
        choice.strength = name_of(known) == strength ? known : choice.strength;
    }
    if (!strength.empty() && !choice.strength) {
        throw Refused{Status::bad_request, "There is no strength called {}.", in_quotes(strength)};
    }
    return choice;
}

bool is_seated(const scores::SeatedRun& seats, const std::optional<std::string>& player) {
    return player && (seats.first == *player || seats.second == *player);
}

/// While a contest is open, a run is shown only to its seats. That of a bot has none in the
/// database unless its name was claimed when it began.
bool may_watch(const Site& site, const RunSummary& run, const std::optional<std::string>& player,
               const scores::Contests& contests) {
    return !session::is_contest_open(contests, run.seats.contest, run.seats.game) ||
           (is_seated(run.seats, player) &&
            (!run.is_bots || scores::find_run(site.data(), run.seats.run_id)));
}

Response parting_response(Parting parting) {
    return {.on_open = [parting = std::move(parting)](const std::shared_ptr<Socket>& socket) {
        part_with_page(*socket, parting);
    }};
}

Response join_or_throw(Server& server, const Request& request) {
    const std::string& id = request.path.at(2);
    const std::optional<scores::Claim> claim = claim_of(server.site, request);
    const std::optional<std::string> player = claim ? std::optional{claim->name} : std::nullopt;
    std::optional<ServedRun> run = server.runs.find(id);
    if (!run) {
        const std::optional<scores::SeatedRun> seats = scores::find_run(server.site.data(), id);
        if (!seats || !unfinished_save(server.site.data(), *seats)) {
            const auto score_id = scores::score_of_run(server.site.data(), id);
            return parting_response(
                {.reason = Parting::Reason::over,
                 .message = score_id ? "This game is over."
                                     : "This game is over, or its link is not whole.",
                 .score_id = score_id});
        }
        if (!is_seated(*seats, player)) {
            return parting_response(
                {Parting::Reason::away, seats->first + " is not playing just now."});
        }
        run = resume_page_run(server, *seats);
    }
    if (!run->summary.seats.contest.empty() &&
        !may_watch(server.site, run->summary, player, scores::Contests{server.site.data()})) {
        throw Refused{Status::forbidden,
                      "This game is in a contest that is still open, so nobody else may watch it."};
    }
    return {.on_open = [&server, inbox = run->inbox, claim](const std::shared_ptr<Socket>& socket) {
        connect(inbox, {Event::Kind::joined, socket, claim ? claim->name : ""});
        if (claim) {
            server.claim_checks.add(socket, *claim);
        }
    }};
}

}  // namespace

Response start_run(Server& server, const Request& request) {
    const std::string player = require_player(server.site, request);
    const Json body = request.json();
    session::Plan plan = plan_of(server.site, body);
    plan.name = player;
    plan.opponent = opponent_in(body);
    const bool awaits_friend = body.contains("against") && body["against"] == "friend";
    const scores::SeatedRun seats{.first = player,
                                  .second = awaits_friend ? std::nullopt : std::optional{player},
                                  .awaits_friend = awaits_friend};
    return json_response({{"run", start_page_run(server, plan, seats)}});
}

Response list_runs(Server& server, const Request& request) {
    const std::optional<std::string> player = player_of(server.site, request);
    const scores::Contests contests{server.site.data()};
    Json list = Json::array();
    for (const RunSummary& run : server.runs.list()) {
        if (may_watch(server.site, run, player, contests)) {
            std::vector players{run.seats.first};
            if (run.seats.second && run.seats.second != run.seats.first) {
                players.push_back(*run.seats.second);
            }
            list.push_back({{"run", run.seats.run_id},
                            {"game", run.seats.game},
                            {"title", run.title},
                            {"contest", run.seats.contest},
                            {"players", players},
                            {"score", run.score}});
        }
    }
    return json_response(list);
}

Response take_seat(Server& server, const Request& request) {
    const std::string& id = request.path.at(2);
    const std::string player = require_player(server.site, request);
    if (!are_equal(request.json().at("invite").get<std::string>(), server.invite_to(id))) {
        throw Refused{Status::forbidden, "That link is not whole. Ask your friend for it again."};
    }
    const std::optional<scores::SeatedRun> seats = scores::find_run(server.site.data(), id);
    if (!seats) {
        throw Refused{Status::not_found, "That game is over."};
    }
    if (!is_seated(*seats, player)) {
        if (!scores::take_second_seat(server.site.data(), id, player)) {
            throw Refused{Status::conflict, "Someone else has taken that seat. You can watch."};
        }
        if (const auto run = server.runs.find(id)) {
            run->inbox->push({.kind = Event::Kind::seated, .player = player});
        }
    }
    return json_response(Json::object());
}

Response remove_run(Server& server, const Request& request) {
    const std::string& id = request.path.at(2);
    const std::string player = require_player(server.site, request);
    const std::optional<scores::SeatedRun> seats = scores::find_run(server.site.data(), id);
    if (!seats || !is_seated(*seats, player)) {
        throw Refused{Status::not_found, "You have no such unfinished game."};
    }
    server.runs.end(id);
    if (const auto save = unfinished_save(server.site.data(), *seats)) {
        session::discard_save(*save);
    }
    scores::remove_run(server.site.data(), id);
    return json_response(Json::object());
}

Response join_run(Server& server, const Request& request) {
    // A page cannot read why a WebSocket was not opened, so it is opened to be told.
    try {
        return join_or_throw(server, request);
    } catch (const Refused& refused) {
        return parting_response({Parting::Reason::refused, refused.what()});
    } catch (const std::exception& error) {
        return parting_response({Parting::Reason::fault, refusal_for(error, server.site).what()});
    }
}

}  // namespace host::web
