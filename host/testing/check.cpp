#include "testing/check.hpp"

#include "core/advice.hpp"
#include "testing/checks.hpp"
#include "testing/shrink.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace host::testing {
namespace {

struct Check {
    std::string_view name;
    std::string_view claim;
    /// The checks that must have passed.
    std::array<std::string_view, 2> needs;
    void (*search)(GameUnderTest&);
    /// Null if no play is involved.
    void (*retry)(GameUnderTest&, const Script&);
    /// The remedy for a runner::Fault, or null if the check does not suggest a cause.
    const char* remedy;
    /// The optional verb that it tests. For a game without that, it is not listed.
    std::optional<Verb> verb{};
};

constexpr std::array<Check, 14> all_checks{{
    {"load",
     "the library loads, and every symbol resolves",
     {},
     [](GameUnderTest& tested) { tested.fresh_runner().close(); },
     nullptr,
     "Do no work in global constructors and destructors, and let nothing fail in about()."},
    {"descriptor",
     "the descriptor is sound",
     {"load"},
     check_descriptor,
     nullptr,
     "Correct that in about(), or in the gh_game. gamehost.h says what each field may hold."},
    {"random-play",
     "seeded random games run without a fault",
     {"load"},
     check_random_play,
     retry_play,
     nullptr},
    {"options",
     "every option works at its bounds",
     {"random-play"},
     check_options,
     retry_play,
     "Make the game work with these values, or narrow the options' ranges. To refuse a file, or "
     "values that do not go together, throw BadSetup or call gh_host.refuse()."},
    {"actions",
     "every listed action is accepted",
     {"random-play"},
     check_actions,
     retry_actions,
     "Handle each action that a frame lists, hidden and quitting ones too."},
    {"commands",
     "empty, long and non-ASCII commands are survived",
     {"random-play"},
     check_odd_commands,
     retry_play,
     "Expect any line: check its length and its content, and refuse it with an error block."},
    {"leave",
     "leaving ends the game from any state",
     {"random-play"},
     check_leave,
     retry_play,
     "Look for a leave event first thing in input(), and answer that the game is over."},
    {"determinism",
     "a seed gives the same frames in a fresh process",
     {"random-play"},
     check_determinism,
     retry_determinism,
     "The same moves worked once, so look for a clock, an address or uninitialised memory."},
    {"isolation",
     "interleaved instances share no state",
     {"determinism", "options"},
     check_isolation,
     retry_isolation,
     "The same moves work with no second instance, so look for global or static variables."},
    {"purity",
     "render and score change nothing",
     {"isolation"},
     check_purity,
     retry_purity,
     "The same moves work with one render after each, so look for what render() or score() "
     "changes."},
    {"copy",
     "a copy is independent, and has the same future",
     {"purity"},
     check_copy,
     retry_copy,
     "Copy every member, and all that a pointer among them owns.",
     Verb::copy},
    {"choices",
     "the listed commands are those that the frame offers",
     {"purity", "actions"},
     check_choices,
     retry_choices,
     nullptr,
     Verb::commands},
    {"key",
     "states with equal keys have the same future",
     {"purity", "choices"},
     check_key,
     nullptr,
     "Look in key() for what can fail, and keep the key within its limit.",
     Verb::key},
    {"hint",
     "a hint is accepted, and changes nothing",
     {"purity"},
     check_hint,
     retry_hint,
     nullptr,
     Verb::hint},
}};

/// One way in which a check went wrong.
struct Symptom {
    Problem problem;
    /// The call and the kind, if it was a fault.
    std::optional<std::pair<runner::Call, runner::Fault::Kind>> fault{};

    /// Shrinking must not wander off to another bug.
    [[nodiscard]] bool is_like(const Symptom& other) const {
        return fault == other.fault && problem.remedy == other.problem.remedy;
    }
};

Problem problem_of(const runner::Fault& fault, const Check& check) {
    if (fault.problem) {
        return {fmt::format("{} {}.", fault.name, fault.problem->cause), fault.problem->remedy};
    }
    // The message of a fault at load is for players, who are told to turn to the game's author.
    const std::string cause = fault.call == runner::Call::load
                                  ? fmt::format("It failed as it loaded: {}.", fault.cause)
                                  : fault.what();
    if (fault.call == runner::Call::levels) {
        return {cause,
                "Expect any bytes in a file. Give a level that cannot be played a problem, and "
                "refuse a file that is of no use: in C++, throw BadSetup."};
    }
    if (check.remedy != nullptr) {
        return {cause, check.remedy};
    }
    switch (fault.kind) {
        case runner::Fault::Kind::broke_contract:
            return {cause,
                    "Correct that where the game gives it. gamehost.h says what is allowed."};
        case runner::Fault::Kind::timed_out:
            return {cause, "Look in that call for a loop that does not end, or a wait."};
        default: return {cause, "", {AdviceKind::debug_fault}};
    }
}

std::optional<Symptom> observe(const Check& check, const std::function<void()>& act) {
    try {
        act();
        return std::nullopt;
    } catch (const Problem& problem) {
        return Symptom{problem};
    } catch (const runner::Fault& fault) {
        return Symptom{problem_of(fault, check), std::pair{fault.call, fault.kind}};
    }
}

/// Finds the shortest recording of a problem that came up in play, and puts both in `result`.
void investigate(const Check& check, GameUnderTest& tested, Symptom symptom, CheckResult& result) {
    constexpr int most_attempts = 400;
    int attempts = 0;
    const Attempt attempt = [&](const Script& plan) -> std::optional<Script> {
        ++attempts;
        std::optional<Symptom> again = observe(check, [&] { check.retry(tested, plan); });
        if (!again || !again->is_like(symptom)) {
            return std::nullopt;
        }
        symptom = *std::move(again);
        return tested.played;
    };

    Script script = tested.played;
    tested.restart_clock();
    if (std::optional<Script> confirmed = attempt(script)) {
        script = shrink(*std::move(confirmed), attempt,
                        [&] { return attempts < most_attempts && tested.has_time(); });
    } else if (symptom.fault || check.retry == retry_play || check.retry == retry_actions) {
        // Earlier runs in the same process led to it. Only the checks that compare two runs expect
        // a problem to come and go.
        result.problem = {
            fmt::format("{} It did not happen again in a fresh process.", symptom.problem.what()),
            "Look for what outlasts an instance: global or static variables, a leak, or memory "
            "that is used uninitialised or after it is freed."};
        return;
    }
    result.problem = symptom.problem;
    result.recording = to_recording(tested.game, script);
}

CheckResult carry_out(const Check& check, GameUnderTest& tested) {
    CheckResult result{check.name, check.claim};
    tested.restart_clock();
    const std::optional<Symptom> symptom = observe(check, [&] { check.search(tested); });
    if (!symptom) {
        result.is_cut_short = !tested.has_time();
        result.note = std::exchange(tested.note, {});
    } else if (check.retry == nullptr || symptom->problem.is_of_all_runs) {
        result.problem = symptom->problem;
    } else {
        investigate(check, tested, *symptom, result);
    }
    return result;
}

}  // namespace

void check_game(const runner::Runner& loaded, const Setup& usual,
                const std::function<void(const CheckResult&)>& report) {
    GameUnderTest tested{loaded, usual};
    // For each check that did not pass, the one that failed.
    std::map<std::string_view, std::string_view> blockers;
    for (const Check& check : all_checks) {
        if (check.verb && !tested.game.has(*check.verb)) {
            continue;
        }
        const auto* const unmet = std::ranges::find_if(
            check.needs, [&](std::string_view needed) { return blockers.contains(needed); });
        const CheckResult result = unmet == check.needs.end()
                                       ? carry_out(check, tested)
                                       : CheckResult{check.name, check.claim, blockers[*unmet]};
        if (result.problem || !result.blocked_by.empty()) {
            blockers[check.name] = result.problem ? check.name : result.blocked_by;
        }
        report(result);
    }
}

void check_unloaded(const runner::Fault& fault,
                    const std::function<void(const CheckResult&)>& report) {
    // All that a game hands over as it loads is its descriptor.
    const bool is_descriptor = fault.kind == runner::Fault::Kind::broke_contract;
    const Check& failed = all_checks.at(is_descriptor ? 1 : 0);
    const Problem problem = problem_of(fault, failed);
    for (const Check& check : all_checks) {
        if (check.verb) {
            continue;
        }
        report({.name = check.name,
                .claim = check.claim,
                .blocked_by = &check > &failed ? failed.name : "",
                .problem = &check == &failed ? std::optional{problem} : std::nullopt});
    }
}

}  // namespace host::testing
