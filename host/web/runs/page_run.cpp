#include "web/runs/page_run.hpp"

#include "session/resume.hpp"
#include "web/failure.hpp"
#include "web/limits.hpp"
#include "web/runs/play_out.hpp"
#include "web/site/log.hpp"
#include "web/site/unfinished_runs.hpp"

namespace host::web {
namespace {

/// Keeps the end of a run on show until its players leave, or go on to another run together.
void offer_next_runs(Server& server, RunClients& clients, const PlayedOut& played) {
    while (const std::optional<NextRunChoice> choice = clients.await_next_run_choice()) {
        try {
            const auto& plan = choice->is_next_level ? played.next_level : played.again;
            if (!plan) {
                throw Refused{Status::not_found, "There is no such game to go on to."};
            }
            const std::string next = start_page_run(server, *plan, clients.pages().seats());
            clients.pages().send({{"type", "next"}, {"run", next}});
            return;
        } catch (const std::exception& error) {
            send_notice(*choice->page, refusal_for(error, server.site).what());
        }
    }
}

void serve_pages(Server& server, RunThread& thread, session::Session& session,
                 session::LiveRun&& run, const scores::SeatedRun& seats) {
    RunClients clients{server, thread, run.run(), seats, PlayedBy::pages};
    const PlayedOut played = play_out(server, session, std::move(run), clients);
    if (played.is_settled) {
        give_up_seats(session.data, seats.run_id);
    }
    if (played.is_over) {
        offer_next_runs(server, clients, played);
    }
    clients.part(played.parting);
}

void check_unfinished_runs(const DataFolder& data, const std::string& player) {
    if (unfinished_runs(data, player).size() >= limits::unfinished_runs_of_player) {
        throw Refused{Status::too_many_requests,
                      "You have {} unfinished games, which is the limit. Finish or remove one.",
                      limits::unfinished_runs_of_player};
    }
}

}  // namespace

std::string start_page_run(Server& server, const session::Plan& plan,
                           const scores::SeatedRun& seats) {
    const auto job = [&server, plan, seats](RunThread& thread) {
        check_unfinished_runs(server.site.data(), seats.first);
        session::Session session = server.site.open_session();
        session::LiveRun run = session::start_run(session, plan, server.site.load(plan.game));
        scores::SeatedRun taken = seats_of(run.run().recording().header);
        if (taken.second) {
            taken.second = seats.second;
            taken.awaits_friend = seats.awaits_friend;
        }
        scores::add_run(session.data, taken);
        serve_pages(server, thread, session, std::move(run), taken);
    };
    return server.runs.start({.first = seats.first}, job).summary.seats.run_id;
}

ServedRun resume_page_run(Server& server, const scores::SeatedRun& seats) {
    return server.runs.start(seats, [&server, id = seats.run_id](RunThread& thread) {
        session::Session session = server.site.open_session();
        // A friend may have taken a seat since they were read. Later, the inbox tells of that.
        const std::optional<scores::SeatedRun> taken = scores::find_run(session.data, id);
        const auto save = taken ? unfinished_save(session.data, *taken) : std::nullopt;
        if (!taken || !save) {
            throw Refused{Status::not_found, "This game has just ended. Reload the page."};
        }
        serve_pages(server, thread, session,
                    session::resume_save(session, *save, server.site.load(taken->game)), *taken);
    });
}

void give_up_seats(const DataFolder& data, const std::string& run_id) {
    try {
        scores::remove_run(data, run_id);
    } catch (const std::exception& error) {
        // A run that has no save is never listed, so its row does no harm.
        log_line(as_error(error).what());
    }
}

scores::SeatedRun seats_of(const recording::Header& header) {
    const bool has_both = header.is_against(recording::Against::human);
    return {.run_id = header.run_id,
            .game = header.game,
            .contest = header.contest,
            .started_at = header.started_at,
            .first = header.player,
            .second = has_both ? std::optional{header.player} : std::nullopt};
}

}  // namespace host::web
