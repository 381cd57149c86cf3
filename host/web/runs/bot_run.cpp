#include "web/runs/bot_run.hpp"

#include "core/limits.hpp"
#include "session/resume.hpp"
#include "ui/score_line.hpp"
#include "web/runs/page_run.hpp"
#include "web/runs/served_front_end.hpp"
#include "web/site/log.hpp"
#include "web/site/plans.hpp"
#include "web/site/players.hpp"

namespace host::web {
namespace {

class BotFrontEnd final : public ServedFrontEnd {
public:
    BotFrontEnd(Server& server, RunThread& thread, const session::Run& run)
        : ServedFrontEnd{server, thread, run, seats_of(run.recording().header), true} {}

    void serve(session::Session& session, std::optional<session::LiveRun>& run) {
        const std::optional<session::Result> result = play_out(session, *run);
        if (!result && (parting_->reason == "fault" || !bot_)) {
            // A bot has no way back into a run, and one that fails may do so again and again.
            run->remove_save();
        }
        run.reset();
        if (result) {
            conclude(*result);
        }
        if (bot_) {
            bot_->close(parting_->code, parting_->message);
        }
        pages_.part(*parting_);
        if (parting_->reason == "idle") {
            scores::add_run(session.data, pages_.seats());
        }
    }

    [[nodiscard]] bool has_clock() const override { return false; }

private:
    using Kind = ui::Request::Kind;

    [[nodiscard]] bool has_player() const override { return bot_ != nullptr; }

    bool take_from_bot(Event& event) override {
        if (event.kind == Event::Kind::bot_joined) {
            bot_ = event.socket;
        } else if (event.socket != bot_) {
            return false;
        } else if (event.kind == Event::Kind::left) {
            ask({{Kind::leave}});
        } else {
            std::string& line = event.message.text;
            if (line.ends_with('\n')) {
                line.pop_back();
            }
            if (line.ends_with('\r')) {
                line.pop_back();
            }
            ask({.request = {Kind::command, std::move(line)},
                 .unhandled = event.message.unhandled});
        }
        return true;
    }

    bool allows(const Asked& asked) override {
        const std::string& line = asked.request.command;
        const bool is_good =
            line.size() <= limits::command_bytes && line.find('\n') == std::string::npos;
        if (!is_good) {
            refuse(fmt::format("A command is one line, of at most {} KiB.",
                               limits::command_bytes >> 10U));
        }
        return is_good;
    }

    void on_frame(const Json& frame) override {
        if (bot_) {
            bot_->send(to_message(frame));
        }
    }

    void conclude(const session::Result& result) {
        if (result.problem) {
            server_.waiting_scores.add();
        }
        show_end(result, false, false);
        parting_ = {.reason = "over",
                    .message = "This game is over. " + ui::score_line(result),
                    .score_id = result.receipt ? std::optional{result.receipt->id} : std::nullopt};
    }

    std::shared_ptr<Socket> bot_;
};

}  // namespace

Response play_as_bot(Server& server, const Request& request) {
    session::Plan plan = plan_of_bot(server.site, request.path.at(2), request);
    plan.name = bot_name(server.site, request);
    const ServedRun run =
        server.runs.start({.first = *plan.name}, [&server, plan](RunThread& thread) {
            session::Session session = server.site.open_session();
            std::optional live{session::start_run(session, plan, server.site.load(plan.game))};
            BotFrontEnd{server, thread, live->run()}.serve(session, live);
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
                    scores::add_run(site.data(), seats_of(recording::read_save(*lock).header));
                }
            }
        } catch (const recording::BadRecording& bad) {
            log_line(session::unusable_save(save, bad).what());
        } catch (const std::exception& error) {
            // The database is at fault, so the rest would fail too.
            return log_line(as_error(error).what());
        }
    }
}

}  // namespace host::web
