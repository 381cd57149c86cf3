// The front end of a run that is played over WebSockets.
#pragma once

#include "ui/front_end.hpp"
#include "web/runs/run_clients.hpp"
#include "web/runs/run_messages.hpp"

namespace host::web {

/// It shows a run to its clients, and gives it those of their requests that they may make.
class ServedFrontEnd final : public ui::FrontEnd {
public:
    ServedFrontEnd(const Site& site, RunClients& clients) : site_{site}, clients_{clients} {}

    [[nodiscard]] bool has_clock() const override { return !clients_.is_played_by_bot(); }
    [[nodiscard]] bool wants_transcript() const override { return true; }
    void show(const session::View& view) override;
    ui::Request wait(Deadline deadline) override;
    ui::Request poll() override;
    void show_hint(const session::GivenHint& hint) override;
    bool hold(std::chrono::milliseconds delay) override;
    bool keep_waiting(std::string_view reason) override;
    void notify(std::string_view message) override;
    void refuse(std::string_view reason) override { frames_.add_refusal(reason); }

    /// Sends the steps that have been shown since the last frame, if there are any.
    void send_frame();

private:
    /// Keeps a step that was made before the run was resumed, for the pages that join.
    void retell(const session::View& view, const session::Playback& playback);
    /// If the run may not be given `asked`, this tells whoever asked and returns false.
    bool admit(const Asked& asked);
    /// Why it may not. Empty if it may.
    [[nodiscard]] std::string objection_to(const Asked& asked) const;

    const Site& site_;
    RunClients& clients_;
    FrameMessages frames_;
    /// The seat of the human who moves next.
    Seat turn_ = Seat::first;
    /// Whether the next command names the player whom the score is stored for.
    bool asks_name_ = false;
};

}  // namespace host::web
