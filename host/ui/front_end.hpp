// All that the play loop knows of the screen and the keyboard.
#pragma once

#include "platform/streams.hpp"
#include "session/hint.hpp"
#include "session/view.hpp"

#include <chrono>
#include <string>
#include <string_view>

namespace host::ui {

/// What a wait for the player ended with.
struct Request {
    enum class Kind {
        command,
        leave,    ///< Ctrl-C, Ctrl-D or the end of input: the game ends.
        suspend,  ///< "Save and leave", a hang-up or a closed window: the run is kept for later.
        undo,
        redo,
        hint,
        timed_out,
        unpaused,  ///< The player was away from the game, and its timer starts afresh.
    };

    Kind kind = Kind::command;
    /// Valid UTF-8, of at most limits::command_bytes.
    std::string command{};
};

/// Where the viewer of a replay goes next.
enum class ReplayStep { forward, back, leave };

class FrontEnd {
public:
    FrontEnd() = default;
    FrontEnd(const FrontEnd&) = delete;
    FrontEnd& operator=(const FrontEnd&) = delete;
    FrontEnd(FrontEnd&&) = delete;
    FrontEnd& operator=(FrontEnd&&) = delete;
    virtual ~FrontEnd() = default;

    /// Whether time passes here. If not, a real-time game gets one tick after each command.
    [[nodiscard]] virtual bool has_clock() const = 0;

    /// Whether a text game that is resumed should first show() the steps that led to where it is.
    [[nodiscard]] virtual bool wants_transcript() const { return false; }

    /// Called for every step, in order. Drawing may be put off until the next wait() or hold().
    virtual void show(const session::View& view) = 0;

    /// Waits for the player, with the latest step on show.
    virtual Request wait(Deadline deadline) = 0;

    /// Called again and again while the computer thinks. It shows the latest step, and returns at
    /// once. Commands that are typed meanwhile are kept for wait().
    virtual Request poll() = 0;

    /// The answer to a request for a hint, which holds until the next step.
    virtual void show_hint(const session::GivenHint& hint) = 0;

    /// Keeps the latest step on show for `delay`, where there is a clock. Keys typed meanwhile are
    /// kept for wait(), and an interrupt cuts it short. False if nobody is watching any more.
    virtual bool hold(std::chrono::milliseconds delay) = 0;

    /// The same before every move of a replay. It is where the viewer pauses, steps and sets the
    /// speed, in a front end that lets them.
    virtual ReplayStep hold_replay(std::chrono::milliseconds delay) {
        return hold(delay) ? ReplayStep::forward : ReplayStep::leave;
    }

    /// Called again and again while the host is busy for longer than a moment. It shows the latest
    /// step with `reason`, and returns at once. False if the player has asked the host to stop.
    virtual bool keep_waiting(std::string_view reason) = 0;

    /// Shows a message of the host's, which is safe to print: a build that failed to load, say.
    virtual void notify(std::string_view message) = 0;

    /// The host turned down the last command, for `reason`, and the same prompt stands.
    virtual void refuse(std::string_view reason) = 0;
};

}  // namespace host::ui
