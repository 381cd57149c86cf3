#include "web/runs/play_out.hpp"

#include "session/contest_entry.hpp"
#include "session/levels.hpp"
#include "session/scoring.hpp"
#include "ui/loop.hpp"
#include "ui/score_line.hpp"
#include "web/runs/served_front_end.hpp"
#include "web/site/log.hpp"

namespace host::web {
namespace {

/// Empty if the run is over. Otherwise it stands in its save, and this says why.
std::optional<Parting> play_until_parting(const Site& site, session::LiveRun& run,
                                          ServedFrontEnd& front_end, const RunClients& clients) {
    try {
        ui::play(run, front_end);
    } catch (const std::exception& error) {
        if (!clients.has_begun()) {
            throw;
        }
        const std::string cause = as_error(error).what();
        log_line(cause);
        // The cause may quote what the game printed, and that may be a contest's secret seed.
        return Parting{Parting::Reason::fault,
                       run.run().is_in_contest() ? "The game has failed. The server's log says how."
                                                 : site.without_paths(cause)};
    }
    if (run.run().is_over()) {
        return std::nullopt;
    }
    run.suspend();
    if (!run.save().is_whole()) {
        log_line(run.save().problem());
        return Parting{Parting::Reason::fault,
                       "The server could not save this game. Tell whoever runs it."};
    }
    return clients.parting().value_or(Parting{});
}

session::Result store_and_log(session::Session& session, session::LiveRun& run,
                              ServedFrontEnd& front_end) {
    const Clock::time_point start = Clock::now();
    const auto is_patient = [&] {
        return Clock::now() - start < ui::unnoticed_wait || front_end.keep_waiting({});
    };
    session::Result result = session::store_score(session, run, {.keep_waiting = is_patient});
    if (result.problem) {
        log_line(ui::score_line(result) + " " + result.problem->what());
    } else if (result.receipt && !result.receipt->text.problem.empty()) {
        log_line(result.receipt->text.problem);
    }
    return result;
}

void plan_next_runs(session::Session& session, const session::LiveRun& run, PlayedOut& played) {
    try {
        played.next_level = session::plan_for_next_level(run);
        if (session::may_play_again(session, run.run())) {
            played.again = session::plan_like(run.run().recording().header);
        }
    } catch (const std::exception& error) {
        log_line(as_error(error).what());
    }
}

/// `is_saved` is whether the run's save still holds its score.
Json end_message(const session::Result& result, bool is_saved, const PlayedOut& played) {
    std::vector lines{ui::score_line(result)};
    if (result.problem) {
        lines.emplace_back(is_saved ? "It is kept, and will be stored as soon as it can be."
                                    : "It could not be kept for later either.");
    }
    std::erase(lines, "");
    return {{"type", "end"},
            {"lines", lines},
            {"score_id", result.receipt ? Json(result.receipt->id) : Json()},
            {"variant", result.score.variant},
            {"can_repeat", played.again.has_value()},
            {"has_next_level", played.next_level.has_value()}};
}

/// A page has been told the score already, and a bot has not.
Parting parting_after(const session::Result& result, const RunClients& clients) {
    const std::string score = clients.is_played_by_bot() ? ui::score_line(result) : "";
    return {.reason = Parting::Reason::over,
            .message = score.empty() ? "This game is over." : "This game is over. " + score,
            .score_id = result.receipt ? std::optional{result.receipt->id} : std::nullopt};
}

}  // namespace

PlayedOut play_out(Server& server, session::Session& session, session::LiveRun&& run,
                   RunClients& clients) {
    auto live = std::make_unique<session::LiveRun>(std::move(run));
    ServedFrontEnd front_end{server.site, clients};
    if (auto parting = play_until_parting(server.site, *live, front_end, clients)) {
        // A bot has no way back into a run, and one that fails may do so again and again.
        if (clients.is_played_by_bot() &&
            (parting->reason == Parting::Reason::fault || !clients.has_player())) {
            live->remove_save();
        }
        return {.parting = *std::move(parting)};
    }

    const session::Result result = store_and_log(session, *live, front_end);
    PlayedOut played{
        .parting = parting_after(result, clients), .is_over = true, .is_settled = !result.problem};
    if (played.is_settled && !clients.is_played_by_bot()) {
        plan_next_runs(session, *live, played);
    }
    Json end = end_message(result, live->save().is_whole(), played);

    // A score that waits can be stored only once its save is unlocked.
    live.reset();
    if (!played.is_settled) {
        server.waiting_scores.add();
    }
    front_end.send_frame();
    clients.show_end(std::move(end));
    return played;
}

}  // namespace host::web
