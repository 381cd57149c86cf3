// What the keys and the mouse do during one run or replay, and on the screen that ends it.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/board_cursor.hpp"
#include "ui/visual/display.hpp"
#include "ui/visual/game_screen.hpp"
#include "ui/visual/player_settings.hpp"
#include "ui/visual/shown_run.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace host::ui::visual {

/// Its functions do what those of Interface promise.
class RunControls {
public:
    RunControls(Display& display, const PlayerSettings& settings)
        : display_{display}, settings_{settings} {}

    [[nodiscard]] const ShownRun& shown() const { return run_; }

    void show(const session::View& view);
    Request wait(Deadline deadline);
    Request poll();
    void show_hint(const session::GivenHint& hint);
    bool hold(std::chrono::milliseconds delay);
    ReplayStep hold_replay(std::chrono::milliseconds delay);
    bool keep_waiting(std::string_view reason);
    void notify(std::string_view message);
    void refuse(std::string_view reason);
    EndChoice conclude(const Ending& ending);

private:
    // These return nothing if the event asks for nothing, and the wait goes on.
    std::optional<Request> press(const InputEvent& event);
    std::optional<Request> point(const InputEvent& event);
    std::optional<Request> turn_wheel(bool is_up);
    std::optional<Request> press_game_key(const InputEvent& event);
    std::optional<Request> press_host_key(Key key);

    Request send(Key key, std::string command);
    Request pause();
    Request offer_actions();
    void paste(std::string_view text);
    /// Keeps those that the player has not had on the screen, as when the host gives a command.
    void drop_read_notices();
    [[nodiscard]] Painter play_painter();

    Display& display_;
    const PlayerSettings& settings_;
    ShownRun run_;
    BoardCursor cursor_;
    GameScreen screen_;
    Pace pace_;
    bool starts_paused_ = false;
    /// The keys of the last few commands. A click has the key 0.
    std::deque<Key> recent_keys_;
    std::string last_typed_;
    /// The notices that were on the screen during the latest wait.
    std::vector<Span> read_notices_;
};

}  // namespace host::ui::visual
