// A player's time in front of one interface: runs, their saves, their scores, and another go.
#pragma once

#include "cli/command.hpp"
#include "cli/session/scoring.hpp"
#include "cli/session/screen.hpp"
#include "play/loop.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace host::cli {

/// What to play, and how.
struct Plan {
    /// An id, or the path of a library.
    std::string game{};
    /// The options, as KEY=VALUE, unless `settings` has them ready.
    std::vector<std::string> assignments{};
    std::optional<Settings> settings{};
    std::optional<std::uint64_t> seed{};
    std::optional<std::string> name{};
    std::optional<Path> scores_file{};
    std::optional<Path> record_file{};
    bool is_stored = true;
    bool is_watched = false;
};

class Sitting {
public:
    enum class Return { to_shell, to_chooser };

    Sitting(Context& context, ui::Kind kind, Return after = Return::to_shell);

    [[nodiscard]] ui::Interface& interface() { return screen_.interface(); }

    /// Plays a new run, and more for as long as the player wants another go.
    Exit play(const Plan& plan);

    /// The same, beginning with the latest unfinished run.
    Exit resume(const std::optional<std::string>& game);

    /// True if there were any.
    bool store_waiting_scores();

    /// Shows why a run could not start.
    void show_failure(const std::exception& error);

private:
    /// A run that is ready to be played, with all that goes on beside it.
    struct Seat {
        Path library;
        play::Run run;
        std::optional<play::Journal> save{};
        std::optional<play::Journal> record{};
        std::optional<play::Reloader> reloader{};
    };

    ui::Afterwards play_new(const Plan& plan);
    ui::Afterwards take_seat(Seat seat, const Plan& plan, play::Arrival arrival);
    ui::Afterwards finish(Seat& seat, const Plan& plan);
    ui::Afterwards report_crash(const play::Crash& crash, const Path& library,
                                std::vector<std::string> lines);
    ui::Afterwards conclude(ui::Ending ending, Exit status);
    [[nodiscard]] std::string resume_command(const play::Run& run) const;

    Context& context_;
    Screen screen_;
    Return after_;
    Exit status_ = Exit::done;
};

}  // namespace host::cli
