// Playing a run for its clients, as far as it goes.
#pragma once

#include "session/start.hpp"
#include "web/runs/run_clients.hpp"

#include <optional>

namespace host::web {

/// What became of a run.
struct PlayedOut {
    /// What its clients are to be told as their sockets close.
    Parting parting{};
    bool is_over = false;
    /// Whether it is over, and its score is owed no longer.
    bool is_settled = false;
    /// The runs that its pages may go on to.
    std::optional<session::Plan> again{};
    std::optional<session::Plan> next_level{};
};

/// Plays `run` until it is over, is suspended or fails. If it is over, this stores its score and
/// shows its end. Either way its runner has ended, and its save is unlocked, by the time that this
/// returns. Until its first step, a failure is thrown.
PlayedOut play_out(Server& server, session::Session& session, session::LiveRun&& run,
                   RunClients& clients);

}  // namespace host::web
