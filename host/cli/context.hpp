// What every command works with, as the common flags set it up.
#pragma once

#include "cli/arguments.hpp"
#include "session/session.hpp"

#include <string>
#include <vector>

namespace host::cli {

/// What a command wants of the data folder, and so what it does where there is none.
enum class DataFolderUse {
    optional,    ///< It makes none, and works even for a user who has no home folder.
    logs,        ///< The same, but it makes one if it can, to keep the recordings of failures.
    reads,       ///< It makes none, and reads a missing one as empty.
    must_exist,  ///< It fails if --data-dir names a missing one, since its result would mislead.
    writes,      ///< It makes one.
};

constexpr bool needs_data_folder(DataFolderUse use) {
    return use != DataFolderUse::optional && use != DataFolderUse::logs;
}

constexpr bool makes_data_folder(DataFolderUse use) {
    return use == DataFolderUse::logs || use == DataFolderUse::writes;
}

class Context : public session::Session {
public:
    /// Unless it may make a missing data folder, it keeps no logs and no cache there.
    Context(const Arguments& arguments, DataFolderUse use);

    /// "gamehost WORDS", as it must be typed to run this program with the same data and games.
    [[nodiscard]] std::string suggest(const std::string& words) const;

    Installation installation = Installation::locate();
    /// A line for each part of the sandbox that is wanted, and that this machine lacks.
    std::vector<std::string> sandbox_warnings;

private:
    std::string folder_flags_;
};

}  // namespace host::cli
