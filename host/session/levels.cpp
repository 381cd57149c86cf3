#include "session/levels.hpp"

#include "core/player_name.hpp"
#include "scores/tables/store.hpp"

#include <gamehost/bridge/setup.hpp>

#include <algorithm>
#include <set>
#include <string>

namespace host::session {
namespace {

std::set<std::string> won_variants(const DataFolder& data, const About& game, const Plan& plan) {
    try {
        return scores::Store{data}.won_variants(game.id, plan.name.value_or(default_player_name()));
    } catch (const Error&) {
        return {};  // The levels can still be played, and storing a score says what is wrong.
    }
}

}  // namespace

std::vector<ListedLevel> list_levels(Session& session, const Plan& plan) {
    runner::Runner runner = session.catalog.load(plan.game).runner;
    return list_levels(session.data, plan, runner);
}

std::vector<ListedLevel> list_levels(const DataFolder& data, const Plan& plan,
                                     runner::Runner& runner) {
    const std::vector<Level>& levels = runner.levels(setup_of(plan, runner.about()));
    const std::set<std::string> won = won_variants(data, runner.about(), plan);
    std::vector<ListedLevel> listed;
    listed.reserve(levels.size());
    for (const Level& level : levels) {
        listed.push_back(
            {std::ssize(listed) + 1, level, level.problem.empty() && won.contains(level.variant)});
    }
    return listed;
}

std::optional<Plan> plan_for_next_level(const LiveRun& run) {
    const About& game = run.run().game();
    if (game.level_option() == nullptr || run.run().is_in_contest() ||
        run.run().step().score.outcome != Outcome::won) {
        return std::nullopt;
    }
    const recording::Header& header = run.run().recording().header;
    const std::vector<Level>& levels = run.run().runner().latest_levels();
    const auto next =
        std::find_if(levels.begin() + gamehost::bridge::level_of(game, header.setup), levels.end(),
                     [](const Level& level) { return level.problem.empty(); });
    if (next == levels.end()) {
        return std::nullopt;
    }
    Settings settings = header.setup.options;
    settings[game.level_option()->key] = next - levels.begin() + 1;
    Plan plan = plan_like(header);
    plan.settings = std::move(settings);
    plan.is_stored = run.is_stored();
    return plan;
}

}  // namespace host::session
