// What the tests that run the real host have in common.
#pragma once

#include "support/gridworld_walk.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace test {

using Words = std::vector<std::string>;

class HostTest : public testing::Test, protected GridWorldWalk {
protected:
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
