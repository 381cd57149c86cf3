#include "runner/child/request_handler.hpp"

#include <limits>
#include <utility>

namespace host::runner {
namespace {

/// The other cause is that the host has gone, and then nobody reads the message.
void require_pipe(bool has_worked) {
    if (!has_worked) {
        throw gamehost::bridge::Breach{"it closed the pipe to the host"};
    }
}

}  // namespace

RequestHandler::Running::Running(const gamehost::bridge::Descriptor& descriptor, const Setup& setup)
    : instance{descriptor, setup}, conduct{descriptor.about} {
    conduct.take(instance.next());
}

RequestHandler::RequestHandler(platform::Parent& host, gamehost::bridge::Descriptor descriptor)
    : host_{host}, descriptor_{std::move(descriptor)} {}

void RequestHandler::serve() {
    constexpr std::size_t any_size = std::numeric_limits<std::size_t>::max();
    std::array<char, 16384> buffer{};
    std::string inbox;
    require_pipe(host_.send(protocol::encode(descriptor_.about)));
    for (bool is_closed = false; !is_closed; inbox.clear()) {
        std::optional<std::string_view> body;
        while (!(body = protocol::first_body(inbox, any_size))) {
            const std::size_t count = host_.receive(buffer);
            require_pipe(count > 0);
            inbox.append(buffer.data(), count);
        }
        Reader in{*body};
        const auto request = in.read<protocol::Request>();
        const protocol::Reply reply =
            std::visit([&](const auto& kind) { return answer(kind, in); }, request);
        require_pipe(host_.send(protocol::encode(reply)));
        is_closed = std::holds_alternative<protocol::Close>(request);
    }
}

protocol::Reply RequestHandler::answer(const protocol::Play& request, Reader& rest) {
    std::optional<Running>& slot = games_.at(static_cast<std::size_t>(request.slot));
    if (request.start) {
        destroy(slot);
        begin(Call::create);
        slot.emplace(descriptor_, request.start->to_setup());
    }
    Running& game = slot.value();
    for (std::uint64_t index = 0; index < request.move_count; ++index) {
        if (const auto objection = make(rest.read<Move>(), game)) {
            return protocol::Refused{index, *objection};
        }
    }
    Step step{.next = game.instance.next()};
    begin(Call::render);
    step.frame = game.instance.frame();
    begin(Call::score);
    step.score = game.instance.score();
    return step;
}

protocol::Reply RequestHandler::answer(const protocol::Close& /*request*/, Reader& /*rest*/) {
    for (std::optional<Running>& game : games_) {
        destroy(game);
    }
    begin(Call::unload);
    return protocol::Closed{};
}

std::optional<Objection> RequestHandler::make(const Move& move, Running& game) {
    for (std::uint32_t made = 0; made < move.count; ++made) {
        if (const auto objection = game.conduct.objection_to(move.kind)) {
            return objection;
        }
        call(move.kind, move.text, game);
    }
    return std::nullopt;
}

void RequestHandler::call(Move::Kind move, std::string_view text, Running& game) {
    game.conduct.give(move);
    if (move == Move::Kind::ticks) {
        begin(Call::tick);
        game.instance.tick();
    } else {
        begin(Call::input);
        game.instance.input({text, move == Move::Kind::leave});
    }
    game.conduct.take(game.instance.next());
}

void RequestHandler::destroy(std::optional<Running>& game) {
    if (game) {
        begin(Call::destroy);
        game.reset();
    }
}

}  // namespace host::runner
