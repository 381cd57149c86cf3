#include "session/contests.hpp"

#include "core/advice.hpp"
#include "core/identifier.hpp"
#include "core/options.hpp"
#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "scores/contests/name.hpp"
#include "session/contest_check.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::session {
namespace {

ListedContest as_listed(const scores::Rules& rules, const scores::Contests& contests) {
    return {.rules = rules,
            .is_secret = contests.secret_seed(rules.contest, rules.game).has_value(),
            .is_open = rules.is_open_at(timestamp_now())};
}

}  // namespace

std::string contest_name(std::string_view typed) {
    std::string name = gamehost::lowercase(typed);
    if (!is_identifier(name)) {
        throw UsageError{"{} cannot be the name of a contest, which is {}.", in_quotes(typed),
                         identifier_rule};
    }
    return name;
}

ListedContest make_contest(Session& session, const ContestPlan& plan) {
    const std::string name = contest_name(plan.name);
    runner::Runner runner = session.catalog.load(plan.game).runner;
    const Setup setup = parse_setup(runner.about(), plan.assignments);
    runner.start(setup, {});
    const scores::Rules rules{.contest = name,
                              .game = runner.about().id,
                              .options = setup.options,
                              .files = setup.files,
                              .max_attempts = plan.max_attempts,
                              .deadline = plan.deadline};
    scores::add_rules(session.data, rules,
                      plan.is_secret ? std::optional{recording::random_seed()} : std::nullopt);
    return as_listed(rules, scores::Contests{session.data});
}

std::vector<ListedContest> list_contests(const Session& session) {
    const scores::Contests contests{session.data};
    std::vector<ListedContest> listed;
    listed.reserve(contests.all().size());
    for (const scores::Rules& rules : contests.all()) {
        listed.push_back(as_listed(rules, contests));
    }
    return listed;
}

void remove_contest(const Session& session, const std::string& name) {
    const scores::Contests contests{session.data};
    if (std::ranges::find(contests.all(), name, &scores::Rules::contest) == contests.all().end()) {
        throw Error{{AdviceKind::list_contests}, "There is no contest {} with rules.", name};
    }
    scores::remove_rules(session.data, name);
}

bool is_contest_open(const scores::Contests& contests, const std::string& contest,
                     const std::string& game) {
    const scores::Rules* rules = contests.rules(contest, game);
    const bool is_open_by_rules =
        rules != nullptr && (rules->deadline ? rules->is_open_at(timestamp_now())
                                             : contests.secret_seed(contest, game).has_value());
    return is_open_by_rules || (scores::is_daily(contest) && contest >= scores::daily_contest());
}

void prepare_for_replay(recording::Header& header, const Session& session) {
    if (header.seed_kind == recording::SeedKind::plain) {
        return;
    }
    const scores::Contests contests{session.data};
    fill_in_seed(header, contests);
    if (const scores::Rules* rules = contests.rules(header.contest, header.game);
        rules != nullptr && !rules->is_closed_at(timestamp_now())) {
        throw recording::BadRecording{
            "the contest {} has a secret seed, so its runs are not shown until {}", header.contest,
            rules->deadline ? "it closes at " + describe_time(*rules->deadline)
                            : "its rules are removed"};
    }
}

}  // namespace host::session
