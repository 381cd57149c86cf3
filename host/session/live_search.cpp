// The searches of a LiveRun, which go on in the background: the computer's move, and a hint.
#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "session/live_run.hpp"
#include "session/seats.hpp"

namespace host::session {
namespace {

/// How many moves the computer has made since the player's last.
std::size_t replies_in_a_row(const recording::History& history) {
    std::size_t replies = 0;
    for (std::size_t place = history.move_count();
         place > 0 && !history.begins_turn(history.move(place - 1)); --place) {
        replies += history.move(place - 1).kind == RecordedEvent::Kind::reply ? 1U : 0U;
    }
    return replies;
}

}  // namespace

Update LiveRun::await_computer(std::chrono::milliseconds patience) {
    if (!reply_.is_awaited()) {
        begin_reply();
    }
    if (!reply_.is_ready(patience)) {
        return {};
    }
    std::string command;
    try {
        command = reply_.take();
    } catch (const runner::Fault& fault) {
        throw fault_of_computer(
            Error{fault.advice, "The computer could not choose its move. {}", fault.what()});
    }
    return apply({RecordedEvent::Kind::reply, std::move(command)}, Cause::reply);
}

void LiveRun::begin_reply() {
    const recording::History& history = run_.history();
    if (replies_in_a_row(history) >= limits::replies_in_a_row) {
        throw fault_of_computer(Error{"{} gave the computer more than {} moves in a row.",
                                      run_.game().id, limits::replies_in_a_row});
    }
    reply_ = runner::Pending<std::string>{
        [searcher = runner::Searcher{run_.runner()},
         so_far = run_so_far(history, history.move_count()),
         strength = run_.recording().header.opponent.value_or(Opponent{}).strength](
            const std::stop_token& stop) { return searcher.choose_move(so_far, strength, stop); }};
}

RunFault LiveRun::fault_of_computer(const Error& cause) {
    // A resume would meet the same fault, so the save goes back to the player's turn.
    run_.take_back_in_recording();
    save_.catch_up(run_.recording(), notices_);
    return {cause, std::nullopt, library_};
}

void LiveRun::ask_for_hint() {
    if (turn() == Turn::player && run_.can_hint() && !hint_.is_awaited()) {
        hint_ = runner::Pending<runner::HintAnswer>{
            [searcher = runner::Searcher{run_.runner()},
             so_far = run_so_far(run_.history(), run_.history().move_count())](
                const std::stop_token& stop) { return searcher.hint(so_far, stop); }};
    }
}

Update LiveRun::await_hint(std::chrono::milliseconds patience) {
    if (!hint_.is_awaited() || !hint_.is_ready(patience)) {
        return {};
    }
    GivenHint hint;
    try {
        hint = describe_hint(hint_.take(), run_);
    } catch (const Error& error) {
        hint.message = safe_line(fmt::format("There is no hint. {}", error.what()));
    }
    if (hint.is_help && !run_.history().is_assisted()) {
        run_.apply({RecordedEvent::Kind::assist, std::string{recording::assist_hint}});
        write_files();
    }
    restart_timer();
    return {.hint = std::move(hint), .notices = std::exchange(notices_, {})};
}

}  // namespace host::session
