// The runner's work: it carries out the host's requests on one loaded library.
#pragma once

#include "platform/parent.hpp"
#include "runner/protocol/call.hpp"
#include "runner/conduct.hpp"
#include "runner/protocol/messages.hpp"

#include <gamehost/bridge/instance.hpp>

#include <array>
#include <optional>

namespace host::runner {

class Offer;

class RequestHandler {
public:
    RequestHandler(platform::Parent& host, gamehost::bridge::Descriptor descriptor);

    /// Answers requests until Close. Throws what the game's calls do, or Breach without the pipe.
    void serve();

private:
    struct Running {
        Running(const gamehost::bridge::Descriptor& descriptor, const Setup& setup);

        gamehost::bridge::Instance instance;
        Conduct conduct;
    };

    /// `rest` is what follows the request in its message.
    protocol::Reply answer(const protocol::Play& request, Reader& rest);
    protocol::Reply answer(const protocol::Close& request, Reader& rest);
    protocol::Reply answer(const protocol::Simulate& request, Reader& rest);

    RunResult play_at_random(const Setup& setup, std::uint32_t most_commands, Offer& offer);

    std::optional<Objection> make(const Move& move, Running& game);
    void call(Move::Kind move, std::string_view text, Running& game);
    void destroy(std::optional<Running>& game);

    /// Comes before each call into the plugin. It names the call in a fault, and restarts the
    /// clock.
    void begin(Call call) {
        progress_ = {progress_.count + 1, call};
        host_.show_progress(progress_.word());
    }

    platform::Parent& host_;
    gamehost::bridge::Descriptor descriptor_;
    std::array<std::optional<Running>, 2> games_;
    Progress progress_;
};

}  // namespace host::runner
