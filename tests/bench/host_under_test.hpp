// A build of the host, with a folder of its own to run in.
#pragma once

#include "comparison.hpp"
#include "platform/environment.hpp"
#include "support/scratch.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bench {

/// The build tree of release 1.0.0, which scripts/bench names.
inline host::Installation first_release() {
    const auto folder = host::platform::variable("GAMEHOST_BASELINE_BUILD");
    require(folder.has_value(), "GAMEHOST_BASELINE_BUILD does not name a build of 1.0.0");
    return {std::filesystem::absolute(host::to_path(*folder))};
}

/// Each build makes its own data, so that neither is timed on the other's.
class HostUnderTest {
public:
    explicit HostUnderTest(host::Installation build) : build_{std::move(build)} {}

    [[nodiscard]] const host::Installation& build() const { return build_; }
    [[nodiscard]] const test::Scratch& scratch() const { return scratch_; }

    [[nodiscard]] test::Command command(std::vector<std::string> arguments) const {
        test::Command command = scratch_.command(std::move(arguments));
        command.words.front() = host::to_text(build_.root / "bin" / "gamehost");
        return command;
    }

private:
    host::Installation build_;
    test::Scratch scratch_;
};

}  // namespace bench
