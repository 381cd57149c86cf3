#include "session/contest_check.hpp"

#include "core/options.hpp"
#include "core/unicode.hpp"
#include "scores/contests/name.hpp"

namespace host::session {
namespace {

using recording::SeedKind;

std::string seed_refusal(const recording::Header& header, const scores::Contests& contests) {
    const bool is_right =
        contests.secret_seed(header.contest, header.game)
            ? header.seed_kind != SeedKind::plain
            : header.seed_kind == SeedKind::plain &&
                  header.setup.seed == scores::seed_from_name(header.contest, header.game);
    return is_right ? "" : "its seed is not that of the contest " + header.contest;
}

std::string help_refusal(const recording::History& history, const Score& score) {
    if (!history.is_assisted() && !score.cheated) {
        return "";
    }
    std::string help = score.cheated ? "a cheat" : "an undo";
    for (const recording::RecordedEvent& event : history.recording().events) {
        if (event.kind == recording::RecordedEvent::Kind::assist) {
            help = safe_line(event.text);
        }
    }
    return fmt::format("it had help ({}), and a contest allows none", help);
}

std::string rules_refusal(const recording::Recording& recording, const About& game,
                          const scores::Rules& rules) {
    if (rules.game != game.id) {
        return fmt::format("the contest {} is for {}", rules.contest, rules.game);
    }
    if (recording.has_ended() && rules.is_closed_at(recording.events.back().text)) {
        return fmt::format("it ended at {}, after the contest's deadline of {}",
                           recording.events.back().text, rules.deadline.value_or(""));
    }
    return options_refusal(recording.header.setup, game, rules);
}

}  // namespace

void fill_in_seed(recording::Header& header, const scores::Contests& contests) {
    if (header.seed_kind != SeedKind::missing) {
        return;
    }
    const std::optional<std::uint64_t> seed = contests.secret_seed(header.contest, header.game);
    if (!seed) {
        throw recording::BadRecording{
            "the seed is a secret of the contest {}, and this data folder does not have it",
            header.contest};
    }
    header.setup.seed = *seed;
    header.seed_kind = SeedKind::secret;
}

void fill_in_seed(recording::Header& header, const DataFolder& data) {
    if (header.seed_kind == SeedKind::missing) {
        fill_in_seed(header, scores::Contests{data});
    }
}

std::string options_refusal(const Setup& setup, const About& game, const scores::Rules& rules) {
    const Setup ruled{0, rules.options, rules.files};
    for (const Option& option : game.options) {
        if (setup.file(option.key) != ruled.file(option.key)) {
            return fmt::format("the file for the option {} is not the contest's", option.key);
        }
        const auto value_in = [&](const Setup& each) {
            return each.find(option.key) ? each.find(option.key) : option.default_value;
        };
        const std::optional<std::int64_t> wanted = value_in(ruled);
        if (wanted && !settings_fit(game, {{option.key, *wanted}})) {
            return fmt::format("{} no longer takes the contest's value for the option {}", game.id,
                               option.key);
        }
        if (wanted && value_in(setup) != wanted) {
            return fmt::format("the option {} must be {} in this contest", option.key,
                               describe_value(option, *wanted));
        }
    }
    return "";
}

std::string contest_refusal(const recording::History& history, const About& game,
                            const Score& score, const scores::Contests& contests) {
    const recording::Header& header = history.recording().header;
    if (header.contest.empty()) {
        return "";
    }
    const scores::Rules* rules = contests.rules(header.contest, header.game);
    for (const std::string& refusal :
         {seed_refusal(header, contests),
          rules != nullptr ? rules_refusal(history.recording(), game, *rules) : "",
          help_refusal(history, score)}) {
        if (!refusal.empty()) {
            return refusal;
        }
    }
    return "";
}

std::optional<scores::Attempt> attempt_of(const recording::History& history) {
    const recording::Header& header = history.recording().header;
    if (header.contest.empty()) {
        return std::nullopt;
    }
    return scores::Attempt{header.run_id,    header.contest,    header.game,
                           history.player(), header.started_at, header.started_ms};
}

}  // namespace host::session
