#include "web/site/replays.hpp"

#include "scores/contests/name.hpp"
#include "scores/seats.hpp"
#include "scores/tables/store.hpp"
#include "session/contests.hpp"
#include "session/replay.hpp"
#include "ui/json/listings.hpp"
#include "ui/json/step_json.hpp"
#include "web/limits.hpp"
#include "web/site/games.hpp"
#include "web/site/parameters.hpp"
#include "web/site/players.hpp"

#include <gamehost/words.hpp>

namespace host::web {
namespace {

/// The elements of a JSON array. They are written as they come, since their size has a limit.
std::string steps_from(session::Replay& replay) {
    const Clock::time_point deadline = Clock::now() + limits::replay_steps_time;
    std::string steps;
    for (std::size_t count = 1;; ++count, steps += ',', replay.step()) {
        const session::View view = replay.view();
        steps += to_message({{"frame", ui::frame_json(view)},
                             {"delay_ms", replay.is_done() ? 0 : replay.delay().count()},
                             {"command", view.command ? Json(*view.command) : Json()}});
        if (replay.is_done() || count == limits::replay_steps ||
            steps.size() >= limits::replay_bytes || Clock::now() >= deadline) {
            return steps;
        }
    }
}

/// Only frames leave the server. The recording's header, which has or leads to the seed, does not.
std::string replay_json(Site& site, const Request& request, const scores::Stored& stored,
                        const scores::Contests& contests) {
    const auto recorded = site.recordings().read(stored.recording, contests);
    // Whether it may be shown was judged by the row, which anyone may have edited.
    if (recorded->recording().header.contest != scores::contest_of(stored.row.variant)) {
        throw recording::BadRecording{"its recording is of another contest"};
    }
    session::Replay replay{site.load(stored.row.game, Clock::now() + limits::replay_time).runner,
                           *recorded};
    const auto total = static_cast<std::int64_t>(replay.step_count());
    const std::int64_t from = number_in(request, "from", 0, total).value_or(0);
    replay.skip_to(static_cast<std::size_t>(from));
    const std::string steps = steps_from(replay);
    return fmt::format(R"({{"game":{},"score":{},"total":{},"from":{},"steps":[{}]}})",
                       to_message(game_json(replay.run().game())),
                       to_message(ui::score_as_json(stored.row)), total, from, steps);
}

}  // namespace

ReplayRights::ReplayRights(const Site& site, const Request& request,
                           const scores::Contests& contests)
    : contests_{contests} {
    if (const std::optional<std::string> player = player_of(site, request)) {
        own_scores_ = scores::seated_scores(site.data(), *player);
    }
}

bool ReplayRights::include(const scores::Row& score) const {
    const std::string contest{scores::contest_of(score.variant)};
    return own_scores_.contains(score.id) ||
           !session::is_contest_open(contests_, contest, score.game);
}

Response show_replay(Site& site, const Request& request) {
    const scores::Store store{site.data()};
    const std::optional<std::int64_t> id = gamehost::parse_number(request.path.at(2));
    const std::optional<scores::Stored> stored = id ? store.find(*id) : std::nullopt;
    if (!stored) {
        throw Refused{Status::not_found, "There is no such score. Choose one from a leaderboard."};
    }
    if (stored->recording.empty()) {
        throw Refused{Status::not_found, "That score has no replay, since it was not played here."};
    }
    const scores::Contests contests = store.contests();
    if (!ReplayRights{site, request, contests}.include(stored->row)) {
        throw Refused{Status::forbidden,
                      "That score is in a contest that is still open, so only its player may watch "
                      "it. Come back once the contest has closed."};
    }
    try {
        return json_text_response(replay_json(site, request, *stored, contests));
    } catch (const recording::BadRecording& bad) {
        throw Refused{Status::conflict, "That score cannot be replayed: {}.", bad.what()};
    } catch (const runner::Cancelled&) {
        throw Refused{Status::unavailable,
                      "The game did not reach that step within {} seconds. Try an earlier one.",
                      limits::replay_time.count()};
    }
}

}  // namespace host::web
