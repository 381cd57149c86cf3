// Carries out the host's requests on one loaded library.
#pragma once

#include "platform/parent.hpp"
#include "runner/protocol/call.hpp"
#include "runner/protocol/messages.hpp"

#include <gamehost/bridge/instance.hpp>

#include <array>
#include <cerrno>
#include <optional>

namespace host::runner {

class RequestHandler {
public:
    RequestHandler(platform::Parent& host, gamehost::bridge::Descriptor descriptor)
        : host_{host}, descriptor_{std::move(descriptor)} {}

    /// Answers requests until Close. Throws what the calls into the game do.
    void serve();

private:
    using Instance = gamehost::bridge::Instance;

    // `rest` is what follows the request in its message.
    protocol::Reply reply_to(const protocol::Request& request, Reader& rest);
    protocol::Reply answer(const protocol::Play& request, Reader& rest);
    protocol::Reply answer(const protocol::Close& request, Reader& rest);
    protocol::Reply answer(const protocol::Simulate& request, Reader& rest);
    protocol::Reply answer(const protocol::ListLevels& request, Reader& rest);

    RunResult play_at_random(const Setup& setup, std::uint32_t most_commands, Frame& choices);

    Instance& create(std::optional<Instance>& slot, const Setup& setup);
    void give(Instance& run, Move::Kind move, std::string_view text = {});
    void destroy(std::optional<Instance>& slot);

    /// Must come before each call into the game. It lets the host name the call in a fault, and
    /// time each call by itself.
    void begin(Call call) {
        progress_ = {progress_.count + 1, call};
        host_.show_progress(progress_.word());
        // A crash is put down to a lack of memory by errno, which must not be an earlier call's.
        errno = 0;
    }

    platform::Parent& host_;
    gamehost::bridge::Descriptor descriptor_;
    std::array<std::optional<Instance>, 2> slots_;
    Progress progress_;
};

}  // namespace host::runner
