#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/score_listing.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "session/merger.hpp"

namespace host::cli {
namespace {

struct MergeCounts {
    std::int64_t added = 0;
    std::int64_t already_here = 0;
    std::int64_t left_out = 0;

    [[nodiscard]] std::string describe() const {
        return fmt::format("{} added, {} already here, {} left out", added, already_here, left_out);
    }
};

MergeCounts counts_of(const session::MergedFile& merged) {
    MergeCounts counts{merged.added, merged.already_here, std::ssize(merged.refused)};
    for (const auto& [cause, count] : merged.left_out) {
        counts.left_out += count;
    }
    return counts;
}

void print_merged(const std::string& file, const session::MergedFile& merged) {
    const auto print_line = [](const std::string& line) { print(safe_line(line) + '\n'); };
    print_line(fmt::format("{}: {}.", file, counts_of(merged).describe()));
    for (const session::Remark& remark : merged.refused) {
        print_line(remark.row.player.empty() && remark.row.id == 0
                       ? "  Left out: " + remark.text + "."
                       : fmt::format("  Left out {}: {}.", name_score(remark.row), remark.text));
    }
    for (const auto& [cause, count] : merged.left_out) {
        print_line(fmt::format("  Left out {}{} {}.", counted(count, "score"),
                               count == 1 ? ":" : ", each because", cause));
    }
    for (const session::Remark& remark : merged.corrected) {
        print_line(fmt::format("  It earns {}: {}.", remark.row.score, remark.text));
    }
    for (const auto& [name, count] : merged.other_names) {
        print_line(fmt::format("  Already here under the name {}: {}.", in_quotes(name),
                               counted(count, "score")));
    }
}

session::MergedFile merge_with_progress(session::Merger& merger, const std::string& file) {
    std::optional<Progress> progress;
    return merger.merge(to_path(file), [&](std::size_t done, std::size_t total) {
        if (!progress) {
            progress.emplace("Merging", total);
        }
        progress->update(done);
    });
}

Exit run_merge(const Arguments& arguments, Context& context) {
    session::Merger merger{context};
    MergeCounts total;
    std::int64_t bad_files = 0;
    bool has_refused = false;
    for (const std::string& file : arguments.operands) {
        const session::MergedFile merged = merge_with_progress(merger, file);
        const MergeCounts counts = counts_of(merged);
        const bool has_scores = counts.added + counts.already_here + counts.left_out > 0;
        if (has_scores || merged.problem.empty()) {
            print_merged(file, merged);
        }
        if (!merged.problem.empty()) {
            ++bad_files;
            say(safe_line(fmt::format("gamehost: {}{} was not merged: {}.",
                                      has_scores ? "The rest of " : "", file, merged.problem)));
        }
        has_refused = has_refused || !merged.refused.empty();
        total = {total.added + counts.added, total.already_here + counts.already_here,
                 total.left_out + counts.left_out};
    }

    const session::MergeEnd end = merger.finish();
    for (const auto& [remark, file] : end.withdrawn) {
        print(safe_line(fmt::format("Withdrew {}: {}. Its recording is kept in {}",
                                    name_score(remark.row), remark.text, to_text(file))) +
              '\n');
    }
    for (const scores::TextUpdate& update : end.text_problems) {
        say(with_advice(update.problem, update.advice));
    }
    if (arguments.operands.size() > 1) {
        print(fmt::format("In all: {}.{}\n", total.describe(),
                          bad_files == 0 ? "" : " " + counted(bad_files, "file") + " failed."));
    }
    const bool is_clean =
        bad_files == 0 && !has_refused && end.withdrawn.empty() && end.text_problems.empty();
    return is_clean ? Exit::done : Exit::failed;
}

}  // namespace

Command merge_command() {
    return {.name = "merge",
            .summary = "bring in scores from other machines",
            .description =
                "Each FILE is another data folder's scores.db, or a recording that was handed in. "
                "Every run is replayed under the installed game and this folder's contest rules, "
                "and is stored once, however often it is merged. The files are only read.\n\n"
                "A score that does not follow from its recording, or breaks a contest's rules, is "
                "reported and left out. The exit status is then 1, as it is for a bad file. Scores "
                "that cannot be replayed, such as imported ones, are counted and left out.",
            .operands = {{.name = "FILE", .is_repeatable = true}},
            .examples = {{"merge laptops/*/scores.db", "Brings a class's results together."},
                         {"merge ann.jsonl", "Stores the score that a recording earns."}},
            .data_folder = DataFolderUse::writes,
            .run = run_merge};
}

}  // namespace host::cli
