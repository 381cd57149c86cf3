#include "web/runs/bot_run.hpp"

#include "session/resume.hpp"
#include "web/runs/page_run.hpp"
#include "web/runs/play_out.hpp"
#include "web/site/log.hpp"
#include "web/site/plans.hpp"
#include "web/site/players.hpp"

namespace host::web {
namespace {

void serve_bot(Server& server, RunThread& thread, const session::Plan& plan) {
    session::Session session = server.site.open_session();
    session::LiveRun run = session::start_run(session, plan, server.site.load(plan.game));
    const scores::SeatedRun seats = seats_of(run.run().recording().header);
    RunClients clients{server, thread, run.run(), seats, PlayedBy::bot};
    const Parting parting = play_out(server, session, std::move(run), clients).parting;
    clients.part(parting);
    if (parting.reason == Parting::Reason::idle) {
        scores::add_run(session.data, seats);
    }
}

}  // namespace

Response play_as_bot(Server& server, const Request& request) {
    session::Plan plan = plan_of_bot(server.site, request.path.at(2), request);
    const std::string name = bot_name(server.site, request);
    plan.name = name;
    const ServedRun run = server.runs.start(
        {.first = name}, [&server, plan](RunThread& thread) { serve_bot(server, thread, plan); });
    return {.on_open = [inbox = run.inbox](const std::shared_ptr<Socket>& socket) {
        connect(inbox, {Event::Kind::bot_joined, socket});
    }};
}

void seat_orphaned_saves(const Site& site) {
    for (const recording::SaveFile& save : recording::list_saves(site.data().saves())) {
        try {
            if (!save.has_ended && !scores::find_run(site.data(), save.run)) {
                if (const auto lock = recording::lock_save(save.path)) {
                    scores::add_run(site.data(), seats_of(recording::read_save(*lock).header));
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
