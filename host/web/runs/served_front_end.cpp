#include "web/runs/served_front_end.hpp"

#include "ui/loop.hpp"
#include "ui/score_line.hpp"
#include "web/site/games.hpp"
#include "web/site/log.hpp"

#include <array>

namespace host::web {
namespace {

using Kind = ui::Request::Kind;

Json run_json(const session::Run& run) {
    const recording::Header& header = run.recording().header;
    Json json{{"type", "run"},
              {"run", header.run_id},
              {"game", game_json(run.game())},
              {"contest", header.contest},
              {"against", nullptr},
              {"strength", nullptr}};
    if (header.is_against(recording::Against::computer)) {
        json["against"] = "computer";
        json["strength"] = name_of(header.opponent->strength);
    } else if (header.opponent) {
        json["against"] = "human";
    }
    return json;
}

/// The numbers of the boards that a page gets, among all of the frame's.
std::vector<std::size_t> shown_boards(const Frame& frame) {
    std::vector<std::size_t> numbers;
    std::size_t number = 0;
    for (const Block& block : frame.blocks) {
        if (std::holds_alternative<Board>(block.content)) {
            if (block.is_for(Audience::visual)) {
                numbers.push_back(number);
            }
            ++number;
        }
    }
    return numbers;
}

std::string_view cause_name(session::Cause cause) {
    constexpr std::array<std::string_view, 6> names{"start", "resume", "command",
                                                    "tick",  "reply",  "rewind"};
    return names.at(static_cast<std::size_t>(cause));
}

}  // namespace

ServedFrontEnd::ServedFrontEnd(Server& server, RunThread& thread, const session::Run& run,
                               const scores::SeatedRun& seats, bool is_bots)
    : server_{server},
      pages_{run_json(run), seats, server.invite_to(seats.run_id), is_bots},
      thread_{thread},
      summary_{.seats = seats, .title = run.game().title, .is_bots = is_bots},
      is_timed_{run.game().is_real_time() && !is_bots} {}

std::optional<session::Result> ServedFrontEnd::play_out(session::Session& session,
                                                        session::LiveRun& run) {
    try {
        ui::play(run, *this);
    } catch (const std::exception& error) {
        if (!thread_.has_begun()) {
            throw;
        }
        const std::string cause = as_error(error).what();
        log_line(cause);
        // The cause may quote what the game printed, and that may be a contest's secret seed.
        parting_ = {"fault",
                    run.run().is_in_contest() ? "The game has failed. The server's log says how."
                                              : server_.site.without_paths(cause),
                    CloseCode::failed};
        return std::nullopt;
    }
    if (!run.run().is_over()) {
        run.suspend();
        if (!run.save().is_whole()) {
            log_line(run.save().problem());
            parting_ = {"fault", "The server could not save this game. Tell whoever runs it.",
                        CloseCode::failed};
        }
        return std::nullopt;
    }
    const Clock::time_point start = Clock::now();
    const auto is_patient = [&] {
        return Clock::now() - start < ui::unnoticed_wait || keep_waiting({});
    };
    session::Result result = session::store_score(session, run, {.keep_waiting = is_patient});
    if (result.problem) {
        log_line(ui::score_line(result) + " " + result.problem->what());
    } else if (result.receipt && !result.receipt->text.problem.empty()) {
        log_line(result.receipt->text.problem);
    }
    is_saved_ = run.save().is_whole();
    return result;
}

void ServedFrontEnd::show(const session::View& view) {
    const bool is_thinking = view.prompt_is_answered && view.step.turn == Seat::second;
    // A frame may stand for several steps, and its cause is the first of them.
    if (!frames_.has_frame()) {
        message_ = {{"type", "frame"}, {"cause", cause_name(view.cause)}, {"command", nullptr}};
    }
    if (view.command) {
        message_["command"] = *view.command;
    }
    message_["waits"] = view.step.next.waits() && !view.prompt_is_answered;
    message_["is_thinking"] = is_thinking;
    message_["allows_undo"] = view.allows_undo && !has_two_players();
    message_["can_undo"] = view.can_undo && !has_two_players();
    message_["can_redo"] = view.can_redo && !has_two_players();
    message_["can_hint"] = view.can_hint;
    frames_.add(view);
    shown_boards_ = shown_boards(view.step.frame);

    const Prompt* prompt = view.step.frame.find<Prompt>();
    asks_name_ = prompt != nullptr && prompt->asks == Ask::name && !summary_.seats.second;
    turn_ = view.opponent && view.opponent->kind == recording::Against::human ? view.step.turn
                                                                              : Seat::first;
    summary_.score = view.step.score.value;
    summary_.is_over = view.step.next.is_over();
    const bool is_first = !thread_.has_begun();
    thread_.publish(summary_);
    // A move that took long to answer does not leave its player less time for the next.
    if (view.cause != session::Cause::tick) {
        moved_at_ = Clock::now();
    }
    // Nothing happens unseen at the start, and there is someone to tell of a fault.
    while (is_first && !has_player() && take_event({})) {
    }
}

ui::Request ServedFrontEnd::wait(Deadline deadline) {
    for (;;) {
        send_frame();
        if (parting_) {
            return {Kind::suspend};
        }
        if (asked_.empty()) {
            take_event(is_paused_ ? std::nullopt : deadline);
            if (asked_.empty() && !parting_ && !is_paused_ && deadline &&
                Clock::now() >= *deadline) {
                return {Kind::timed_out};
            }
            continue;
        }
        const Asked asked = std::move(asked_.front());
        asked_.pop_front();
        if (!allows(asked)) {
            continue;
        }
        if (!is_other_name(asked.request)) {
            return asked.request;
        }
        refuse(
            fmt::format("You play here as {}, so that is the name to give.", summary_.seats.first));
    }
}

ui::Request ServedFrontEnd::poll() {
    if (has_clock()) {
        send_frame();
    }
    take_event(Clock::now());
    const bool cannot_wait =
        has_clock() && !asked_.empty() &&
        (asked_.front().request.kind == Kind::leave || asked_.front().request.kind == Kind::undo);
    if (parting_ || cannot_wait) {
        return wait(Clock::now());
    }
    return {Kind::timed_out};
}

void ServedFrontEnd::show_hint(const session::GivenHint& hint) {
    Json cells = Json::array();
    for (const runner::HintedCell& cell : hint.cells) {
        if (const auto shown = std::ranges::find(shown_boards_, cell.board);
            shown != shown_boards_.end()) {
            cells.push_back(
                {{"board", shown - shown_boards_.begin()}, {"x", cell.x}, {"y", cell.y}});
        }
    }
    pages_.send_to_seat(turn_, {{"type", "hint"},
                                {"message", server_.site.without_paths(hint.message)},
                                {"command", hint.command},
                                {"cells", std::move(cells)}});
}

bool ServedFrontEnd::hold(std::chrono::milliseconds delay) {
    const bool is_shown = has_clock() && delay.count() > 0;
    if (is_shown) {
        send_frame();
    }
    const Clock::time_point end = Clock::now() + (is_shown ? delay : std::chrono::milliseconds{});
    while (take_event(end) && Clock::now() < end) {
    }
    return !parting_;
}

bool ServedFrontEnd::keep_waiting(std::string_view /*reason*/) {
    send_frame();
    return hold({});
}

void ServedFrontEnd::notify(std::string_view message) {
    if (!message.empty()) {
        pages_.notify(server_.site.without_paths(std::string{message}));
    }
}

void ServedFrontEnd::refuse(std::string_view reason) {
    message_["cause"] = "command";
    message_["command"] = nullptr;
    frames_.add_refusal(reason);
}

void ServedFrontEnd::send_frame() {
    if (frames_.has_frame()) {
        Json message = message_;
        message["is_paused"] = is_paused_;
        message["frame"] = frames_.take();
        on_frame(message["frame"]);
        pages_.show(std::move(message));
    }
}

void ServedFrontEnd::show_end(const session::Result& result, bool can_repeat, bool has_next_level) {
    std::vector lines{ui::score_line(result)};
    if (result.problem) {
        lines.emplace_back(is_saved_ ? "It is kept, and will be stored as soon as it can be."
                                     : "It could not be kept for later either.");
    }
    std::erase(lines, "");
    send_frame();
    pages_.show_end({{"type", "end"},
                     {"lines", lines},
                     {"score_id", result.receipt ? Json(result.receipt->id) : Json()},
                     {"variant", result.score.variant},
                     {"can_repeat", can_repeat},
                     {"has_next_level", has_next_level}});
}

}  // namespace host::web
