// What the tests that drop a misbehaving game into the real host have in common.
#pragma once

#include "e2e/host_test.hpp"
#include "fixtures/fixtures.hpp"
#include "platform/file.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace test {

class SafetyTest : public HostTest {
protected:
    void TearDown() override { EXPECT_THAT(runners(), testing::IsEmpty()); }

    /// The living processes whose command lines name a file in this test's plugin folder.
    [[nodiscard]] std::vector<Path> runners() const {
        return processes_naming(scratch.data().plugins().native());
    }

    [[nodiscard]] Path log_file() const { return scratch.data().logs() / "mischief.log"; }
};

/// Names a case of a parameterised test for its `name`.
template <typename Case>
std::string name_of_case(const testing::TestParamInfo<Case>& info) {
    std::string name = info.param.name;
    std::ranges::replace_if(
        name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

}  // namespace test
