#include "testing/check.hpp"

#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/fault_recording.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "core/options.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <nlohmann/json.hpp>

namespace host::cli {
namespace {

/// Prints each result as it comes or, as JSON, all of them at the end.
class CheckReport {
public:
    CheckReport(const Context& context, bool is_json) : context_{context}, is_json_{is_json} {}

    void add(const testing::CheckResult& result) {
        std::optional<FaultRecording> kept;
        if (result.recording && game) {
            kept = keep_fault_recording(context_, *result.recording, game->library,
                                        fmt::format("check-{}", result.name));
        }
        const bool is_skipped = !result.blocked_by.empty();
        failed_ += result.problem ? 1 : 0;
        skipped_ += is_skipped ? 1 : 0;
        passed_ += result.problem || is_skipped ? 0 : 1;
        if (is_json_) {
            checks_.push_back(as_json(result, kept));
        } else {
            print(as_text(result, kept));
        }
    }

    Exit finish(const std::string& typed) {
        if (is_json_) {
            print_json({{"game", game ? Json(game->about.id) : Json()},
                        {"passed", failed_ == 0},
                        {"checks", std::move(checks_)}});
        } else if (failed_ == 0) {
            print(fmt::format("\n{} passes all {} checks.\n", game->about.id, passed_));
        } else {
            print(fmt::format("\n{}: {} passed, {} failed, {} skipped.\n",
                              game ? game->about.id : safe_line(typed), passed_, failed_,
                              skipped_));
        }
        return failed_ == 0 ? Exit::done : Exit::failed;
    }

    /// Empty if the library did not load.
    std::optional<catalog::Game> game;

private:
    using Json = nlohmann::ordered_json;

    [[nodiscard]] std::string cause_in(const testing::CheckResult& result) const {
        const std::string flags =
            result.recording ? set_flags_for(game->about, result.recording->header.setup) : "";
        return result.problem->what() + (flags.empty() ? "" : " That was with" + flags + ".");
    }

    static std::string remedy_in(const testing::CheckResult& result) {
        return with_advice(result.problem->remedy, result.problem->advice);
    }

    [[nodiscard]] std::string as_text(const testing::CheckResult& result,
                                      const std::optional<FaultRecording>& kept) const {
        const auto line = [&](std::string_view verdict, std::string_view words) {
            return fmt::format("{:<4}  {:<11}  {}\n", verdict, result.name, words);
        };
        if (!result.blocked_by.empty()) {
            return line("skip", fmt::format("until {} passes", result.blocked_by));
        }
        constexpr int text_width = 73;
        constexpr std::string_view next_line = "\n      ";
        if (!result.problem) {
            const std::string note =
                result.note.empty()
                    ? ""
                    : std::string{next_line} +
                          join(wrap_words("Note: " + result.note, text_width), next_line);
            return line("ok", fmt::format("{}{}{}", result.claim,
                                          result.is_cut_short ? " (cut short)" : "", note));
        }
        std::vector<std::string> lines = wrap_words(cause_in(result), text_width);
        std::ranges::move(wrap_words("Fix: " + remedy_in(result), text_width),
                          std::back_inserter(lines));
        if (kept) {
            lines.push_back("See: " + safe_line(kept->command));
        }
        return line("FAIL", fmt::format("{}{}{}", result.claim, next_line, join(lines, next_line)));
    }

    [[nodiscard]] Json as_json(const testing::CheckResult& result,
                               const std::optional<FaultRecording>& kept) const {
        Json json{{"name", result.name}, {"claim", result.claim}, {"result", "passed"}};
        if (!result.blocked_by.empty()) {
            json["result"] = "skipped";
            json["blocked_by"] = result.blocked_by;
        } else if (result.problem) {
            json["result"] = "failed";
            json["problem"] = cause_in(result);
            json["fix"] = remedy_in(result);
            json["recording"] = kept ? Json(to_text(kept->file)) : Json();
        } else {
            json["cut_short"] = result.is_cut_short;
            json["note"] = result.note;
        }
        return json;
    }

    const Context& context_;
    bool is_json_;
    Json checks_ = Json::array();
    int passed_ = 0;
    int failed_ = 0;
    int skipped_ = 0;
};

Exit run_check(const Arguments& arguments, Context& context) {
    CheckReport report{context, arguments.has("json")};
    const auto add = [&](const testing::CheckResult& result) { report.add(result); };
    std::optional<catalog::Loaded> loaded;
    try {
        loaded = context.catalog.load(arguments.operands[0]);
    } catch (const runner::Fault& fault) {
        testing::check_unloaded(fault, add);
    }
    if (loaded) {
        report.game = {loaded->library, loaded->runner.about()};
        testing::check_game(loaded->runner,
                            parse_setup(report.game->about, read_assignments(arguments)), add);
    }
    return report.finish(arguments.operands[0]);
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .summary = "test that a game keeps the SDK's contract",
            .description =
                "Plays GAME in many ways, to find what would break saves, undo, replays or a "
                "player's game: faults, chance that does not come from the seed, shared state, "
                "actions that are refused, and more.\n\n"
                "A failure says how to fix it and, where play caused it, leaves a short recording. "
                "The exit status is 1 if any check fails.",
            .operands = {{"GAME"}},
            .flags = {set_flag(), {"json", "", "print the results as a JSON object"}},
            .examples = {{"check build/mygame.so", "Checks a library that you have just built."},
                         {"check erebor --json", "Checks an installed game, for a script."}},
            .data_folder = DataFolderUse::logs,
            .run = run_check};
}

}  // namespace host::cli
