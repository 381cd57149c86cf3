// Moving a run into a new build of its game, for an author who is working on it.
#pragma once

#include "platform/file.hpp"
#include "runner/runner.hpp"
#include "session/run.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace host::session {

class Reloader {
public:
    /// How often to ask has_changed().
    static constexpr std::chrono::milliseconds interval{200};

    /// `assignments` are the options that the player set. The others follow each build's defaults.
    Reloader(runner::Launch launch, Path library, std::vector<std::string> assignments);

    /// Whether there is a library that has not been tried, and is not still being written, or
    /// an option's file has changed.
    [[nodiscard]] bool has_changed() const;

    struct Result {
        bool has_reloaded = false;
        /// For the author, and safe to print.
        std::string message{};
    };

    /// Replaces `run` by one of the new build that has been given the same commands, and waits for
    /// the player. If that fails, `run` is untouched.
    Result reload(Run& run);

private:
    /// The stamp of each file that the assignments name. A value that names none has no stamp.
    [[nodiscard]] std::vector<std::optional<platform::FileStamp>> stamp_files() const;

    runner::Launch launch_;
    Path library_;
    std::vector<std::string> assignments_;
    std::optional<platform::FileStamp> tried_;
    std::vector<std::optional<platform::FileStamp>> tried_files_;
};

}  // namespace host::session
