// A file that follows a run: its save, or the recording that the player asked for.
#pragma once

#include "recording/recording_file.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace host::session {

/// The run goes on if the file cannot be written, and each later step tries again. A file that is
/// removed is made again.
class RunFile {
public:
    using Create = std::function<recording::RecordingFile(const recording::Recording&)>;

    /// For a run that wants no such file.
    RunFile() = default;

    explicit RunFile(Create create, std::optional<recording::RecordingFile> file = {})
        : create_{std::move(create)}, file_{std::move(file)} {}

    /// Writes what is new. Adds a notice if that fails, unless it failed the last time too.
    void catch_up(const recording::Recording& recording, std::vector<std::string>& notices);

    /// The next catch_up() is given another recording, and not more of the same one.
    void start_over();

    /// Removes the file. If that fails, the file is only left behind.
    void remove();

    [[nodiscard]] bool is_wanted() const { return create_ != nullptr; }
    /// Whether the file holds the run's start, and whether it holds all of the run.
    [[nodiscard]] bool exists() const { return file_.has_value(); }
    [[nodiscard]] bool is_whole() const { return exists() && problem_.empty(); }
    /// Why the last catch_up() failed, in a sentence that is safe to print. Empty if it did not.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    Create create_;
    std::optional<recording::RecordingFile> file_;
    std::string problem_;
};

}  // namespace host::session
