// Playing from the command line: one run after another, in front of one interface.
#pragma once

#include "cli/command.hpp"
#include "cli/play/screen.hpp"
#include "session/start.hpp"

#include <optional>
#include <string>
#include <vector>

namespace host::cli {

class Playing {
public:
    /// Where the player goes when they leave a run.
    enum class Return { to_shell, to_chooser };

    Playing(Context& context, ui::Kind kind, Return after = Return::to_shell);

    [[nodiscard]] ui::Interface& interface() { return screen_.interface(); }
    [[nodiscard]] ui::Replayer replayer();

    /// Plays a new run, and more for as long as the player wants another go or the next level. A
    /// run that `is_watched` moves into each new build of its game. The first run uses `game`, if
    /// that has been loaded already.
    Exit play(const session::Plan& plan, bool is_watched = false,
              std::optional<catalog::Loaded> game = {});

    /// The same, beginning with the unfinished run that has this `id`, or else the latest.
    Exit resume(const std::optional<std::string>& game, const std::optional<std::string>& id);

    /// True if there were any.
    bool store_waiting_scores();

    /// Shows why a run could not start.
    void show_problem(const std::exception& error);

private:
    /// Empty if there was only a score to store.
    std::optional<session::LiveRun> open_save(const std::optional<std::string>& game,
                                              const std::optional<std::string>& id);
    void play_new_runs(ui::EndChoice next, session::Plan plan, bool is_watched);
    /// Leaves the run's setup in `plan`, so that another go does not need its files again.
    ui::EndChoice play_new_run(session::Plan& plan, bool is_watched);
    ui::EndChoice play_run(session::LiveRun& run, session::Reloader* reloader);
    void suspend(session::LiveRun& run);
    ui::EndChoice finish(session::LiveRun& run, bool is_watched);
    ui::EndChoice report_fault(const session::RunFault& fault, std::vector<std::string> lines);
    ui::EndChoice conclude(ui::Ending ending, Exit status);
    [[nodiscard]] std::string resume_command(const session::LiveRun& run) const;

    Context& context_;
    Screen screen_;
    std::optional<catalog::Loaded> loaded_;
    Return after_;
    /// What the latest end screen offered.
    std::optional<session::Plan> next_level_;
    Exit status_ = Exit::done;
};

}  // namespace host::cli
