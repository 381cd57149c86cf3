// What the tests that run the real host have in common.
#pragma once

#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace test {

using Words = std::vector<std::string>;

class HostTest : public testing::Test {
protected:
    /// GridWorld's gold in 11 moves, and the prompt that stands between the two parts.
    static constexpr std::string_view first_steps = "N\nW\nN\nN\n";
    static constexpr std::string_view halfway = "You can move E,S:> ";
    static constexpr std::string_view last_steps = "E\nE\nN\nN\nW\nW\nN\n";
    inline static const std::string winning_walk = std::string{first_steps}.append(last_steps);

    /// The standard output of a command that has to succeed.
    std::string output_of(Words words, std::string_view input = {}) const {
        const Finished finished = scratch.gamehost(std::move(words), input);
        EXPECT_EQ(finished.status, 0) << finished;
        return finished.out;
    }

    /// The standard error of a command that has to end with `status`.
    std::string error_of(int status, Words words, std::string_view input = {}) const {
        const Finished finished = scratch.gamehost(std::move(words), input);
        EXPECT_EQ(finished.status, status) << finished;
        return finished.err;
    }

    [[nodiscard]] std::vector<Path> saves() const {
        std::error_code no_folder;
        return {std::filesystem::directory_iterator{scratch.data().saves(), no_folder}, {}};
    }

    Scratch scratch;
};

}  // namespace test
