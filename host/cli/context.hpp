// What every command works with, as the common flags set it up.
#pragma once

#include "cli/arguments.hpp"
#include "session/session.hpp"

#include <string>
#include <vector>

namespace host::cli {

class Context : public session::Session {
public:
    /// Unless it may make a missing data folder, it keeps no logs and no cache there.
    Context(const Arguments& arguments, bool needs_data_folder, bool may_make_folder);

    /// "gamehost WORDS", as it must be typed to run this program with the same data and games.
    [[nodiscard]] std::string suggest(const std::string& words) const;

    Installation installation = Installation::locate();
    /// A line for each part of the sandbox that is wanted, and that this machine lacks.
    std::vector<std::string> sandbox_warnings;

private:
    std::string folder_flags_;
};

}  // namespace host::cli
