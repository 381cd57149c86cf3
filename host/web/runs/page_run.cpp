#include "web/runs/page_run.hpp"

#include "core/limits.hpp"
#include "session/contest_entry.hpp"
#include "session/levels.hpp"
#include "session/resume.hpp"
#include "web/limits.hpp"
#include "web/runs/served_front_end.hpp"
#include "web/site/log.hpp"

#include <algorithm>

namespace host::web {
namespace {

class PageFrontEnd final : public ServedFrontEnd {
public:
    PageFrontEnd(Server& server, RunThread& thread, const session::Run& run,
                 const scores::SeatedRun& seats)
        : ServedFrontEnd{server, thread, run, seats, false} {}

    /// Plays the run and, if it ends, shows the end until the players choose what to do next.
    void serve(session::Session& session, std::optional<session::LiveRun>& run) {
        const std::optional<session::Result> result = play_out(session, *run);
        if (result && !result->problem) {
            plan_next_runs(session, *run);
        }
        run.reset();
        if (result) {
            conclude(*result);
        }
        pages_.part(parting_.value());
    }

    [[nodiscard]] bool has_clock() const override { return true; }

    ui::Request wait(Deadline deadline) override {
        if (Clock::now() - heard_at_ > limits::silent_time) {
            set_paused(true);
        }
        return ServedFrontEnd::wait(deadline);
    }

private:
    using Kind = ui::Request::Kind;

    [[nodiscard]] bool has_player() const override { return pages_.has_players(); }

    void take_from_player(const Json& message, const Asked& sender) override {
        static const std::map<std::string, Kind> kinds{{"command", Kind::command},
                                                       {"leave", Kind::leave},
                                                       {"undo", Kind::undo},
                                                       {"redo", Kind::redo},
                                                       {"hint", Kind::hint}};
        const auto type = message.at("type").get<std::string>();
        if (const auto kind = kinds.find(type); kind != kinds.end()) {
            Asked asked = sender;
            asked.request = {kind->second, type == "command" ? command_in(message) : ""};
            if (!is_concluded_) {
                set_paused(false);
                ask(std::move(asked));
            }
        } else if (type == "pause" || type == "unpause") {
            set_paused(type == "pause");
        } else if (type == "again" || type == "next_level") {
            go_on_to(type == "again" ? again_ : next_level_);
        } else {
            throw Error{"The server did not understand that. Reload the page."};
        }
    }

    static std::string command_in(const Json& message) {
        auto command = message.at("command").get<std::string>();
        if (command.size() > limits::command_bytes || command.find('\n') != std::string::npos) {
            throw Error{"A command is one line, of at most {} KiB.", limits::command_bytes >> 10U};
        }
        return command;
    }

    bool allows(const Asked& asked) override {
        const Kind kind = asked.request.kind;
        std::string refusal;
        if ((kind == Kind::command || kind == Kind::hint) &&
            !pages_.has_seat(asked.player, turn_)) {
            refusal = "It is not your turn.";
        } else if ((kind == Kind::undo || kind == Kind::redo) && has_two_players()) {
            refusal = "There is no undo in a game with a friend.";
        }
        if (!refusal.empty()) {
            asked.page->send(notice_message(refusal));
        }
        return refusal.empty();
    }

    void plan_next_runs(session::Session& session, const session::LiveRun& run) {
        try {
            next_level_ = session::plan_for_next_level(run);
            if (session::may_play_again(session, run.run())) {
                again_ = session::plan_like(run.run().recording().header);
            }
        } catch (const std::exception& error) {
            log_line(as_error(error).what());
        }
    }

    void conclude(const session::Result& result) {
        is_concluded_ = true;
        if (result.problem) {
            server_.waiting_scores.add();
        }
        show_end(result, again_.has_value(), next_level_.has_value());
        try {
            if (!result.problem) {
                scores::remove_run(server_.site.data(), pages_.seats().run_id);
            }
        } catch (const std::exception& error) {
            // A run that has no save is never listed, so its row does no harm.
            log_line(as_error(error).what());
        }
        while (has_player() && take_event({})) {
        }
        parting_ = {.reason = "over",
                    .message = "This game is over.",
                    .score_id = result.receipt ? std::optional{result.receipt->id} : std::nullopt};
    }

    void go_on_to(const std::optional<session::Plan>& plan) {
        if (!plan) {
            throw Error{"There is no such game to go on to."};
        }
        pages_.send({{"type", "next"}, {"run", start_page_run(server_, *plan, pages_.seats())}});
        parting_ = Parting{};
    }

    bool is_concluded_ = false;
    std::optional<session::Plan> again_;
    std::optional<session::Plan> next_level_;
};

void check_unfinished_runs(const DataFolder& data, const std::string& player) {
    const auto unfinished =
        std::ranges::count_if(scores::runs_of(data, player), [&](const scores::SeatedRun& run) {
            return recording::save_of(data.saves(), run.game, run.run_id).has_value();
        });
    if (std::cmp_greater_equal(unfinished, limits::unfinished_runs_of_player)) {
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
        std::optional run{session::start_run(session, plan, server.site.load(plan.game))};
        scores::SeatedRun taken = seats_of(run->run().recording().header);
        if (taken.second) {
            taken.second = seats.second;
            taken.awaits_friend = seats.awaits_friend;
        }
        scores::add_run(session.data, taken);
        PageFrontEnd{server, thread, run->run(), taken}.serve(session, run);
    };
    return server.runs.start({.first = seats.first}, job).summary.seats.run_id;
}

ServedRun resume_page_run(Server& server, const scores::SeatedRun& seats) {
    return server.runs.start(seats, [&server, id = seats.run_id](RunThread& thread) {
        session::Session session = server.site.open_session();
        // A friend may have taken a seat since they were read. From now on, the inbox tells of
        // that.
        const std::optional<scores::SeatedRun> taken = scores::find_run(session.data, id);
        const auto save =
            taken ? recording::save_of(session.data.saves(), taken->game, id) : std::nullopt;
        if (!save) {
            throw Refused{Status::not_found, "This game has just ended. Reload the page."};
        }
        // This refuses, in words for a player, a game that has been removed.
        server.site.game(taken->game);
        std::optional run{session::resume_save(session, *save)};
        PageFrontEnd{server, thread, run->run(), *taken}.serve(session, run);
    });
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
