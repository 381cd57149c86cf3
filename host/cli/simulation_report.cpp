#include "cli/simulation_report.hpp"

#include "cli/play_flags.hpp"
#include "core/limits.hpp"
#include "core/words.hpp"
#include "ui/table.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace host::cli {
namespace {

using testing::Distribution;
using testing::Statistics;

/// A label, and how many games it stands for.
using Tally = std::pair<std::string, std::uint64_t>;

std::vector<Tally> outcome_tallies(const Statistics& statistics) {
    std::vector<Tally> tallies;
    for (const Outcome outcome :
         {Outcome::won, Outcome::lost, Outcome::draw, Outcome::quit, Outcome::playing}) {
        tallies.emplace_back(outcome == Outcome::playing ? "unfinished" : name_of(outcome),
                             statistics.outcomes.at(static_cast<std::size_t>(outcome)));
    }
    return tallies;
}

double seconds_of(const Statistics& statistics) {
    return std::chrono::duration<double>{statistics.elapsed}.count();
}

std::int64_t commands_a_second(const Statistics& statistics) {
    return std::llround(static_cast<double>(statistics.commands) / seconds_of(statistics));
}

std::string bar_chart(const std::vector<Tally>& tallies, std::uint64_t games) {
    constexpr std::uint64_t longest_bar = 40;
    const std::uint64_t most = std::ranges::max(tallies, {}, &Tally::second).second;
    std::vector<std::vector<std::string>> rows;
    for (const auto& [label, count] : tallies) {
        // Rounded up, so that only none at all shows as nothing.
        const std::uint64_t bar = (count * longest_bar + most - 1) / most;
        const double percent = 100.0 * static_cast<double>(count) / static_cast<double>(games);
        rows.push_back(
            {label, std::to_string(count), fmt::format("{:.1f}%", percent), std::string(bar, '#')});
    }
    return ui::format_table(rows, {ui::Align::right, ui::Align::right, ui::Align::right}, "  ");
}

std::string distribution_as_text(std::string_view title, const Distribution& values) {
    constexpr std::size_t most_bins = 12;
    std::vector<Tally> tallies;
    for (const auto& [first, last, count] : values.histogram(most_bins)) {
        tallies.emplace_back(
            first == last ? std::to_string(first) : fmt::format("{} to {}", first, last), count);
    }
    return fmt::format("{}: least {}, median {}, mean {:.2f}, most {}\n{}", title, values.minimum(),
                       values.median(), values.mean(), values.maximum(),
                       bar_chart(tallies, values.size()));
}

nlohmann::ordered_json distribution_as_json(const Distribution& values) {
    auto histogram = nlohmann::ordered_json::array();
    for (const auto& [value, count] : values.counts()) {
        histogram.push_back({{"value", value}, {"games", count}});
    }
    return {{"minimum", values.minimum()},
            {"median", values.median()},
            {"mean", values.mean()},
            {"maximum", values.maximum()},
            {"histogram", std::move(histogram)}};
}

}  // namespace

std::string simulation_as_text(const About& game, const testing::SimulationPlan& plan,
                               const Statistics& statistics) {
    std::vector<Tally> outcomes = outcome_tallies(statistics);
    const bool has_unfinished = outcomes.back().second > 0;
    // Wins and losses are worth seeing even where there are none.
    outcomes.erase(std::remove_if(outcomes.begin() + 2, outcomes.end(),
                                  [](const Tally& tally) { return tally.second == 0; }),
                   outcomes.end());

    std::string text = fmt::format(
        "{}: {} with --seed {}{}\n\nOutcomes\n{}", game.title,
        counted(static_cast<std::int64_t>(statistics.games()), "random game"), plan.setup.seed,
        set_flags_for(game, plan.setup), bar_chart(outcomes, statistics.games()));
    if (has_unfinished) {
        text += fmt::format("  A game is stopped after {} commands.\n", limits::simulated_commands);
    }
    const bool is_low_best = game.score_order == ScoreOrder::low_wins;
    return fmt::format(
        "{}\n{}\n{}\n{} in {:.2f} s with {}: {} a second\n", text,
        distribution_as_text(is_low_best ? "Scores (low is best)" : "Scores", statistics.scores),
        distribution_as_text("Commands a game", statistics.lengths),
        counted(static_cast<std::int64_t>(statistics.commands), "command"), seconds_of(statistics),
        counted(plan.jobs, "job"), commands_a_second(statistics));
}

nlohmann::ordered_json plan_as_json(const About& game, const testing::SimulationPlan& plan) {
    return {{"game", game.id},
            {"rules_version", game.rules_version},
            // As a number, it would be rounded by any reader that uses doubles.
            {"seed", std::to_string(plan.setup.seed)},
            {"options", plan.setup.options}};
}

nlohmann::ordered_json simulation_as_json(const About& game, const testing::SimulationPlan& plan,
                                          const Statistics& statistics) {
    auto outcomes = nlohmann::ordered_json::object();
    for (const auto& [name, count] : outcome_tallies(statistics)) {
        outcomes[name] = count;
    }
    nlohmann::ordered_json json = plan_as_json(game, plan);
    json.update({{"fault", nullptr},
                 {"games", statistics.games()},
                 {"interrupted", statistics.games() < plan.games},
                 {"outcomes", std::move(outcomes)},
                 {"scores", distribution_as_json(statistics.scores)},
                 {"lengths", distribution_as_json(statistics.lengths)},
                 {"commands", statistics.commands},
                 {"speed",
                  {{"jobs", plan.jobs},
                   {"seconds", seconds_of(statistics)},
                   {"commands_per_second", commands_a_second(statistics)}}}});
    return json;
}

}  // namespace host::cli
