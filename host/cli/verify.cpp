#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/score_listing.hpp"
#include "cli/scored_game.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "session/verifier.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace host::cli {
namespace {

Exit run_verify(const Arguments& arguments, Context& context) {
    constexpr std::array<std::string_view, 3> verdict_names{"verified", "mismatched",
                                                            "not checkable"};
    const scores::Store store = open_complete_store(context);
    std::optional<std::string> game = arguments.operand(0);
    if (game) {
        game = find_scored_game(*game, store, context).id;
    }

    session::Verifier verifier{context};
    Progress progress{"Verifying", static_cast<std::uint64_t>(store.count(game))};
    std::array<std::int64_t, verdict_names.size()> counts{};
    std::int64_t done = 0;
    const bool is_json = arguments.has("json");
    auto report = nlohmann::ordered_json::array();
    verifier.check_all(
        store, game, [&](const scores::Stored& stored, const session::Verdict& verdict) {
            progress.update(static_cast<std::uint64_t>(done++));
            const auto kind = static_cast<std::size_t>(verdict.kind);
            ++counts.at(kind);
            const scores::Row& row = stored.row;
            if (is_json) {
                report.push_back({{"id", row.id},
                                  {"game", row.game},
                                  {"player", row.player},
                                  {"score", row.score},
                                  {"verdict", verdict_names.at(kind)},
                                  {"reason", repair_utf8(verdict.reason)}});
                return;
            }
            progress.clear();
            print(safe_line(fmt::format("{:<13}  {}{}{}", verdict_names.at(kind), name_score(row),
                                        verdict.reason.empty() ? "" : ": ", verdict.reason)) +
                  '\n');
        });
    const auto [verified, mismatched, not_checkable] = counts;
    progress.clear();
    if (is_json) {
        print_json(report);
    } else {
        print(fmt::format("{}: {} verified, {} mismatched, {} not checkable.\n",
                          counted(done, "score"), verified, mismatched, not_checkable));
    }
    return mismatched > 0 ? Exit::failed : Exit::done;
}

}  // namespace

Command verify_command() {
    return {
        .name = "verify",
        .summary = "check stored scores by replaying them",
        .description =
            "Replays the recording behind each stored score, of GAME or of every game, and "
            "reports it as verified, mismatched or not checkable. The exit status is 1 if any "
            "is mismatched.\n\n"
            "This shows that a score follows from its moves. It does not show who made them.",
        .operands = {{"GAME", true}},
        .flags = {{"json", "", "print a JSON array"}},
        .examples = {{"verify", "Checks every score."}, {"verify erebor", "Checks one game's."}},
        .data_folder = DataFolderUse::must_exist,
        .run = run_verify};
}

}  // namespace host::cli
