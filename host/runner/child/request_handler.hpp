// Carries out the host's requests on one loaded library.
#pragma once

#include "platform/parent.hpp"
#include "runner/child/call_counter.hpp"
#include "runner/child/search/searched_game.hpp"
#include "runner/protocol/call.hpp"
#include "runner/protocol/messages.hpp"

#include <gamehost/bridge/instance.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
    protocol::Reply answer(const protocol::KeepCopy& request, Reader& rest);
    protocol::Reply answer(const protocol::RestoreCopy& request, Reader& rest);
    protocol::Reply answer(const protocol::Close& request, Reader& rest);
    protocol::Reply answer(const protocol::Simulate& request, Reader& rest);
    protocol::Reply answer(const protocol::ListLevels& request, Reader& rest);
    protocol::Reply answer(const protocol::Copy& request, Reader& rest);
    protocol::Reply answer(const protocol::Inspect& request, Reader& rest);
    protocol::Reply answer(const protocol::Search& request, Reader& rest);

    /// Waits for a message, and returns its body, which is a view of `inbox`.
    std::string_view receive(std::string& inbox);
    void send(const protocol::Reply& reply);

    RunResult play_at_random(const Setup& setup, std::uint32_t most_commands, Frame& choices);

    Instance& create(std::optional<Instance>& slot, const Setup& setup);
    Step step_of(const Instance& run);
    void give(Instance& run, Move::Kind move, std::string_view text = {});
    void destroy(std::optional<Instance>& slot);
    void destroy_copies_except(const std::vector<std::uint64_t>& numbers);

    void begin(Call call) { calls_.begin(call); }

    platform::Parent& host_;
    gamehost::bridge::Descriptor descriptor_;
    std::array<std::optional<Instance>, 2> slots_;
    std::map<std::uint64_t, Instance> copies_;
    std::array<char, 16384> received_{};
    CallCounter calls_{host_};
    /// A member, so that an exception destroys none of the game's copies on its way out.
    std::optional<search::SearchedGame> searched_;
    std::string key_room_;
    std::string commands_room_;
    std::vector<std::string_view> open_commands_;
};

}  // namespace host::runner
