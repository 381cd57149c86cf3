// gamehost.exe as the zip has it, run under the Wine that scripts/windows has started.
#pragma once

#include "support/gridworld_walk.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

namespace test {

using Words = std::vector<std::string>;

/// The folder that the zip holds.
Path unpacked();

/// How Windows programs name a file of this machine.
std::string windows_path(const Path& path);

/// The content of a DLL from tests/fixtures.
std::string fixture_dll(const std::string& name);

/// The game of fixtures/mischief.h. It obeys `order` as it loads.
std::string mischief_dll(std::string_view order = {});

/// Both hosts run in `scratch`, and use its data folder.
class WineTest : public testing::Test, protected GridWorldWalk {
protected:
    [[nodiscard]] Command command(const Words& words) const;

    Finished gamehost(const Words& words, std::string_view input = {}) const;

    /// The standard output of a command that has to succeed.
    std::string output_of(const Words& words, std::string_view input = {}) const;
    std::string linux_output_of(const Words& words, std::string_view input = {}) const;

    /// Writes a file into the data folder's plugins.
    void drop_in(std::string_view name, std::string_view content) const;

    Scratch scratch;
};

}  // namespace test
