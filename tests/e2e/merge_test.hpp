// A teacher's data folder, and a student's beside it.
#pragma once

#include "e2e/host_test.hpp"

namespace test {

class MergeTest : public HostTest {
protected:
    static std::string database_of(const Scratch& folder) {
        return host::to_text(folder.data().database());
    }

    /// Wins GridWorld with a score of 11.
    static void win(const Scratch& folder, const std::string& name, Words more = {}) {
        more.insert(more.begin(), {"play", "gridworld", "--name", name});
        const Finished played = folder.gamehost(more, winning_walk);
        EXPECT_EQ(played.status, 0) << played;
    }

    /// The standard output of a merge that has to end with `status`.
    std::string merge(Words files, int status = 0) const {
        files.insert(files.begin(), "merge");
        const Finished merged = scratch.gamehost(files);
        EXPECT_EQ(merged.status, status) << merged;
        return merged.out;
    }

    [[nodiscard]] std::string players() const {
        return scratch.sql("SELECT player FROM scores ORDER BY id");
    }

    [[nodiscard]] std::string text_of(std::string_view game = "gridworld") const {
        return read_text(scratch.data().scores_file(game));
    }

    void expect_all_verify() const {
        EXPECT_THAT(output_of({"verify"}), testing::EndsWith(" 0 mismatched, 0 not checkable.\n"));
    }

    Scratch laptop;
    const std::string source = database_of(laptop);
    const std::string handed_in = host::to_text(laptop / "run.jsonl");
};

}  // namespace test
