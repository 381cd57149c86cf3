#include "web/site/pictures.hpp"

#include "core/options.hpp"
#include "session/view.hpp"
#include "ui/json/step_json.hpp"
#include "web/http/message.hpp"
#include "web/site/log.hpp"

#include <algorithm>

namespace host::web {
namespace {

/// It is the same on every day, so a picture shows nothing of any contest's game.
constexpr std::uint64_t picture_seed = 1;
constexpr int most_moves_to_a_board = 32;
/// A game that hangs must not hold up a thread for each visitor.
constexpr std::chrono::seconds patience_with_picture{2};

bool shows_board(const Frame& frame) {
    return std::ranges::any_of(frame.blocks, [](const Block& block) {
        return block.is_for(Audience::visual) && std::holds_alternative<Board>(block.content);
    });
}

/// The move that takes no choice of a player's, if there is one.
std::optional<runner::Move> suggested_move(const runner::Step& step) {
    if (step.next.ticks()) {
        return runner::Move::ticks();
    }
    const auto* prompt = step.frame.find<Prompt>();
    if (!step.next.waits() || prompt == nullptr) {
        return std::nullopt;
    }
    if (prompt->asks == Ask::name) {
        return runner::Move::command("player");
    }
    if (prompt->asks == Ask::number && prompt->suggestion) {
        return runner::Move::command(std::to_string(*prompt->suggestion));
    }
    return std::nullopt;
}

runner::Step step_for_picture(runner::Runner& runner) {
    runner::Step first = runner.start({picture_seed, default_settings(runner.about())});
    runner::Step step = first;
    for (int moves = 0; !shows_board(step.frame); ++moves) {
        const std::optional<runner::Move> move = suggested_move(step);
        if (!move || moves == most_moves_to_a_board) {
            return first;
        }
        step = runner.advance({&*move, 1});
    }
    return step;
}

/// Empty if the game is at fault, since it would be so again. Any other failure is thrown.
std::optional<std::string> play_for_picture(const Path& library, const runner::Launch& launch) {
    try {
        runner::Runner runner{launch, library};
        const runner::Step step = step_for_picture(runner);
        return to_message(ui::frame_json({.game = runner.about(), .step = step}));
    } catch (const runner::Fault& fault) {
        log_line(fault.what());
    } catch (const runner::BadSetup&) {
        // A game that needs a file has nothing to show without one.
    }
    return std::nullopt;
}

}  // namespace

std::string Pictures::of(const catalog::Game& game, const runner::Launch& launch) {
    const std::optional<platform::FileStamp> stamp = platform::stamp_of(game.library);
    std::packaged_task<std::optional<std::string>()> task;
    std::unique_lock lock{mutex_};
    Entry& entry = entries_[game.library];
    if (!entry.frame.valid() || entry.stamp != stamp) {
        task = decltype(task){[&] { return play_for_picture(game.library, launch); }};
        entry = {stamp, task.get_future()};
    }
    const std::shared_future<std::optional<std::string>> frame = entry.frame;
    lock.unlock();

    if (task.valid()) {
        task();
    }
    if (frame.wait_for(patience_with_picture) != std::future_status::ready) {
        throw Refused{Status::unavailable, "The picture of {} is not ready. Try again.",
                      game.about.title};
    }
    std::optional<std::string> json;
    try {
        json = frame.get();
    } catch (const std::exception&) {
        lock.lock();
        entries_.erase(game.library);
        throw;
    }
    if (!json) {
        throw Refused{Status::not_found, "{} has no picture.", game.about.title};
    }
    return *json;
}

}  // namespace host::web
