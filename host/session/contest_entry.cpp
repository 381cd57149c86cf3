#include "session/contest_entry.hpp"

#include "core/advice.hpp"
#include "core/nearest.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "core/words.hpp"
#include "scores/contests/name.hpp"
#include "scores/tables/store.hpp"
#include "session/contest_check.hpp"
#include "session/contests.hpp"

namespace host::session {
namespace {

About with_defaults_of(const scores::Rules& rules, About game) {
    for (Option& option : game.options) {
        if (const auto value = rules.options.find(option.key); value != rules.options.end()) {
            option.default_value = value->second;
        }
    }
    return game;
}

/// The rules' options and files, and those of the plan that do not go against them.
Setup setup_under(const scores::Rules& rules, const Plan& plan, const About& game) {
    Setup setup = setup_of(plan, with_defaults_of(rules, game));
    setup.files.insert(rules.files.begin(), rules.files.end());
    if (const std::string refusal = options_refusal(setup, game, rules); !refusal.empty()) {
        throw UsageError{"The contest {} cannot be played so: {}.", rules.contest, refusal};
    }
    return setup;
}

void check_plan(const scores::Rules& rules, const Plan& plan, const About& game) {
    if (rules.game != game.id) {
        throw UsageError{"The contest {} is for {}, not for {}.", rules.contest, rules.game,
                         game.id};
    }
    if (!plan.is_stored) {
        throw UsageError{{AdviceKind::store_contest_run},
                         "The contest {} has rules, so every run of it must be stored.",
                         rules.contest};
    }
}

/// A name that is mistyped is still a contest, so the player is told which one they are in.
std::string describe_unruled(const std::string& contest, const scores::Contests& contests) {
    if (scores::is_daily(contest)) {
        return fmt::format("This is the daily game of {}.", contest);
    }
    std::vector<std::string> names;
    for (const scores::Rules& rules : contests.all()) {
        names.push_back(rules.contest);
    }
    const std::string guess = did_you_mean(contest, names);
    return fmt::format("This is the contest {}{}", contest,
                       guess.empty() ? "." : ", which has no rules here." + guess);
}

std::string describe_attempt(const scores::Attempt& attempt, std::int64_t number,
                             const scores::Rules& rules) {
    std::string text = fmt::format(
        "Contest {}: attempt {}{} for {}.", rules.contest, number,
        rules.max_attempts ? fmt::format(" of {}", *rules.max_attempts) : "", attempt.player);
    if (rules.deadline) {
        text += rules.is_closed_at(timestamp_now())
                    ? fmt::format(" It closed at {}, so this run's score will be refused.",
                                  describe_time(*rules.deadline))
                    : fmt::format(" Finish by {}.", describe_time(*rules.deadline));
    }
    return text;
}

}  // namespace

About with_contest_defaults(const About& game, const std::string& contest, const DataFolder& data) {
    if (contest.empty()) {
        return game;
    }
    const scores::Contests contests{data};
    const scores::Rules* rules = contests.rules(contest, game.id);
    return rules != nullptr && rules->game == game.id ? with_defaults_of(*rules, game) : game;
}

Recording begin_contest_recording(const Session& session, const Plan& plan, const About& game) {
    const std::string contest = contest_name(plan.contest);
    if (plan.seed) {
        throw UsageError{"A contest has its own seed, so none can be chosen."};
    }
    const scores::Store store{session.data};
    const scores::Contests contests = store.contests();
    const scores::Rules* rules = contests.rules(contest, game.id);
    std::optional<std::string> name = plan.name;
    if (rules != nullptr) {
        check_plan(*rules, plan, game);
        // The attempt is counted under a name, so the game may not ask for another.
        name = name.value_or(default_player_name());
        scores::check_entry(*rules, *name, store.attempts(contest, game.id, *name));
    }
    Recording recording = recording::begin_recording(
        game, rules != nullptr ? setup_under(*rules, plan, game) : setup_of(plan, game),
        std::nullopt, name);
    recording::Header& header = recording.header;
    const std::optional<std::uint64_t> secret = contests.secret_seed(contest, game.id);
    header.contest = contest;
    header.setup.seed = secret.value_or(scores::seed_from_name(contest, game.id));
    header.seed_kind = secret ? recording::SeedKind::secret : recording::SeedKind::plain;
    const PreciseTime now = precise_time_now();
    header.started_at = now.timestamp;
    header.started_ms = now.milliseconds;
    return recording;
}

std::string count_attempt(const DataFolder& data, const Run& run) {
    const scores::Attempt attempt = attempt_of(run.history()).value();
    const scores::Contests contests{data};
    if (const scores::Rules* rules = contests.rules(attempt.contest, attempt.game)) {
        return describe_attempt(attempt, begin_attempt(data, attempt, scores::usual_patience),
                                *rules);
    }
    try_to_note_attempt(data, run);
    return describe_unruled(attempt.contest, contests);
}

void try_to_note_attempt(const DataFolder& data, const Run& run) {
    try {
        begin_attempt(data, attempt_of(run.history()).value(), {std::chrono::milliseconds{500}});
    } catch (const Error&) {
        // The attempt is noted again along with its score.
    }
}

bool may_play_again(const Session& session, const Run& run) {
    const std::optional<scores::Attempt> last = attempt_of(run.history());
    if (!last) {
        return true;
    }
    try {
        const scores::Store store{session.data};
        const scores::Contests contests = store.contests();
        if (const scores::Rules* rules = contests.rules(last->contest, last->game)) {
            scores::check_entry(*rules, last->player,
                                store.attempts(last->contest, last->game, last->player));
        }
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace host::session
