#include "session/start.hpp"

#include "core/options.hpp"
#include "session/contest_entry.hpp"
#include "session/namesake.hpp"

#include <gamehost/words.hpp>

namespace host::session {

Setup setup_of(const Plan& plan, const About& game) {
    Setup ready{0, plan.settings.value_or(Settings{}), plan.files};
    // A library may have been replaced since the chooser offered its options.
    if (plan.settings && setup_fits(game, ready)) {
        return ready;
    }
    return parse_setup_again(game, plan.assignments, plan.files);
}

LiveRun start_run(Session& session, const Plan& plan) {
    return start_run(session, plan, session.catalog.load(plan.game));
}

LiveRun start_run(Session& session, const Plan& plan, catalog::Loaded game) {
    const About& about = game.runner.about();
    Recording recording =
        plan.contest.empty()
            ? recording::begin_recording(about, setup_of(plan, about), plan.seed, plan.name)
            : begin_contest_recording(session, plan, about);
    recording.header.opponent = opponent_for(about, plan.opponent);
    if (!plan.contest.empty() && recording.header.is_against(Against::human)) {
        throw UsageError{"A game between two humans is not ranked, so it cannot enter a contest."};
    }
    const bool is_named_by_id = gamehost::lowercase(plan.game) == about.id;
    recording.header.local = {is_named_by_id ? std::nullopt : std::optional{game.library},
                              plan.scores_file, plan.record_file};
    try {
        LiveRun run{session.data, game.library, Run{std::move(game.runner), recording},
                    plan.is_stored};
        if (const auto namesake =
                plan.is_stored ? namesake_problem(session, recording.header) : std::nullopt) {
            if (!plan.contest.empty()) {
                throw UsageError{"{} So it cannot enter a contest.", *namesake};
            }
            run.withhold_score(*namesake);
        }
        return run;
    } catch (const RefusedSetup& refused) {
        throw runner::BadSetup{refused.cause};
    } catch (const runner::Fault& fault) {
        throw RunFault{fault, recording, game.library};
    }
}

Plan plan_like(const recording::Header& header) {
    return {.game = header.local.library ? to_text(*header.local.library) : header.game,
            .settings = header.setup.options,
            .files = header.setup.files,
            .contest = header.contest,
            .name = header.name_is_given ? std::optional{header.player} : std::nullopt,
            .scores_file = header.local.scores_file,
            .opponent = choice_of(header.opponent)};
}

}  // namespace host::session
