#include "runner/child/request_handler.hpp"

#include <limits>

namespace host::runner {
namespace {

/// The pipe also fails once the host has gone, but then nobody is left to read the message.
void require_pipe(bool has_worked) {
    if (!has_worked) {
        throw gamehost::bridge::Breach{"it closed the pipe to the host"};
    }
}

}  // namespace

void RequestHandler::serve() {
    std::string inbox;
    send(descriptor_.about);
    for (bool is_closed = false; !is_closed;) {
        Reader in{receive(inbox)};
        const auto request = in.read<protocol::Request>();
        send(reply_to(request, in));
        is_closed = std::holds_alternative<protocol::Close>(request);
    }
}

std::string_view RequestHandler::receive(std::string& inbox) {
    constexpr std::size_t any_size = std::numeric_limits<std::size_t>::max();
    std::optional<std::string_view> body;
    for (inbox.clear(); !(body = protocol::first_body(inbox, any_size));) {
        const std::size_t count = host_.receive(received_);
        require_pipe(count > 0);
        inbox.append(received_.data(), count);
    }
    return *body;
}

void RequestHandler::send(const protocol::Reply& reply) {
    require_pipe(host_.send(protocol::encode(reply)));
}

protocol::Reply RequestHandler::reply_to(const protocol::Request& request, Reader& rest) {
    try {
        return std::visit([&](const auto& kind) { return this->answer(kind, rest); }, request);
    } catch (const gamehost::v1_1::BadSetup& refusal) {
        return protocol::SetupRefused{refusal.what()};
    }
}

protocol::Reply RequestHandler::answer(const protocol::ListLevels& request, Reader& /*rest*/) {
    begin(Call::levels);
    return protocol::Levels{gamehost::bridge::list_levels(descriptor_, request.setup)};
}

protocol::Reply RequestHandler::answer(const protocol::Play& request, Reader& rest) {
    std::optional<Instance>& slot = slots_.at(static_cast<std::size_t>(request.slot));
    Instance& run = request.setup ? create(slot, *request.setup) : slot.value();
    for (std::uint64_t index = 0; index < request.move_count; ++index) {
        const auto move = rest.read<Move>();
        for (std::uint32_t given = 0; given < move.count; ++given) {
            if (!run.stepper().allows(move.kind)) {
                return protocol::Refused{index, run.next()};
            }
            give(run, move.kind, move.text);
        }
    }
    while (is_ticked_ahead(run.next(), request.ticking)) {
        send(step_of(run));
        give(run, Move::Kind::ticks);
    }
    return step_of(run);
}

Step RequestHandler::step_of(const Instance& run) {
    Step step{.next = run.next()};
    begin(Call::render);
    step.frame = run.frame();
    begin(Call::score);
    step.score = run.score();
    if (descriptor_.verbs.turn != nullptr && step.next.waits()) {
        begin(Call::turn);
        step.turn = run.turn();
    }
    return step;
}

protocol::Reply RequestHandler::answer(const protocol::Copy& request, Reader& /*rest*/) {
    const Instance& original = slots_.at(static_cast<std::size_t>(request.from)).value();
    std::optional<Instance>& slot = slots_.at(static_cast<std::size_t>(request.to));
    if (slot && slot->is_of_same_run(original)) {
        begin(Call::copy);
        slot->assign(original);
    } else {
        destroy(slot);
        begin(Call::copy);
        slot.emplace(original);
    }
    return protocol::Copied{};
}

protocol::Reply RequestHandler::answer(const protocol::Inspect& request, Reader& /*rest*/) {
    const Instance& run = slots_.at(static_cast<std::size_t>(request.slot)).value();
    protocol::Inspected reply;
    begin(request.call);
    if (request.call == Call::key) {
        reply.key = run.key(key_room_);
    } else if (request.call == Call::commands) {
        run.read_commands(commands_room_, open_commands_);
        reply.commands = {open_commands_.begin(), open_commands_.end()};
    } else {
        reply.hint = run.hint();
    }
    return reply;
}

protocol::Reply RequestHandler::answer(const protocol::Close& /*request*/, Reader& /*rest*/) {
    destroy_copies_except({});
    for (std::optional<Instance>& slot : slots_) {
        destroy(slot);
    }
    begin(Call::unload);
    return protocol::Closed{};
}

RequestHandler::Instance& RequestHandler::create(std::optional<Instance>& slot,
                                                 const Setup& setup) {
    destroy(slot);
    begin(Call::create);
    return slot.emplace(descriptor_, setup);
}

void RequestHandler::give(Instance& run, Move::Kind move, std::string_view text) {
    if (move == Move::Kind::ticks) {
        begin(Call::tick);
        run.tick();
    } else {
        begin(Call::input);
        run.input({text, move == Move::Kind::leave});
    }
}

void RequestHandler::destroy(std::optional<Instance>& slot) {
    if (slot) {
        begin(Call::destroy);
        slot.reset();
    }
}

}  // namespace host::runner
