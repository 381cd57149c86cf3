#include "web/runs/bot_run.hpp"

#include "session/contests.hpp"
#include "session/resume.hpp"
#include "web/runs/page_run.hpp"
#include "web/runs/play_out.hpp"
#include "web/site/log.hpp"
#include "web/site/plans.hpp"
#include "web/site/players.hpp"

namespace host::web {
namespace {

/// Seats go to whoever has the name, or claims it later. That may not be who began the run, so a
/// run in a contest that is open gets none.
void seat_suspended_run(const DataFolder& data, const scores::SeatedRun& seats) {
    if (!session::is_contest_open(scores::Contests{data}, seats.contest, seats.game)) {
        scores::add_run(data, seats);
    }
}

void serve_bot(Server& server, RunThread& thread, const session::Plan& plan, bool is_claimed) {
    session::Session session = server.site.open_session();
    session::LiveRun run = session::start_run(session, plan, server.site.load(plan.game));
    const scores::SeatedRun seats = seats_of(run.run().recording().header);
    const bool is_seated = is_claimed && !seats.contest.empty();
    if (is_seated) {
        scores::add_run(session.data, seats);
    }
    RunClients clients{server, thread, run.run(), seats, PlayedBy::bot};
    const Parting parting = play_out(server, session, std::move(run), clients).parting;
    clients.part(parting);
    if (is_seated && !recording::save_of(session.data.saves(), seats.game, seats.run_id)) {
        give_up_seats(session.data, seats.run_id);
    } else if (!is_seated && parting.reason == Parting::Reason::idle) {
        seat_suspended_run(session.data, seats);
    }
}

}  // namespace

Response play_as_bot(Server& server, const Request& request) {
    session::Plan plan = plan_of_bot(server.site, request.path.at(2), request);
    const BotName bot = bot_name(server.site, request);
    plan.name = bot.name;
    const ServedRun run =
        server.runs.start({.first = bot.name}, [&server, plan, bot](RunThread& thread) {
            serve_bot(server, thread, plan, bot.is_claimed);
        });
    return {.on_open = [inbox = run.inbox](const std::shared_ptr<Socket>& socket) {
        connect(inbox, {Event::Kind::bot_joined, socket});
    }};
}

void seat_orphaned_saves(const Site& site) {
    for (const recording::SaveFile& save : recording::list_saves(site.data().saves())) {
        try {
            if (!save.has_ended && !scores::find_run(site.data(), save.run)) {
                if (const auto lock = recording::lock_save(save.path)) {
                    seat_suspended_run(site.data(), seats_of(recording::read_save(*lock).header));
                }
            }
        } catch (const recording::BadRecording& bad) {
            log_line(session::unusable_save(save, bad).what());
        } catch (const std::exception& error) {
            // The database is at fault, so the rest would fail too.
            log_line(as_error(error).what());
            return;
        }
    }
}

}  // namespace host::web
