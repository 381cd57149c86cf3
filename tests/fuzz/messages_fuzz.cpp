// Any bytes, as what a runner sends to the host.
#include "fuzz/insist.hpp"
#include "runner/client/causes.hpp"
#include "runner/client/make_safe.hpp"
#include "runner/protocol/messages.hpp"

#include <gamehost/plain.hpp>

#include <algorithm>
#include <cstdint>
#include <string>

namespace host::runner {
namespace {

using test::insist_on;
using test::insist_on_safe_text;

void use(About& about) {
    make_safe(about);
    insist_on_safe_text(about.id + about.title + about.summary + about.rules + about.version);
    for (const Option& option : about.options) {
        insist_on_safe_text(option.key + option.summary);
        std::ranges::for_each(option.choices, insist_on_safe_text);
    }
    // The cache relies on this.
    About again = about;
    make_safe(again);
    insist_on(again == about);
}

void use(Step& step) {
    make_safe(step.next);
    make_safe(step.frame);
    make_safe(step.score, step.next);
    insist_on_safe_text(step.score.variant + step.score.headline);
    for (const Block& block : step.frame.blocks) {
        insist_on_safe_text(gamehost::to_plain(block));
    }
    for (const Action& action : step.frame.actions) {
        insist_on_safe_text(action.command + action.label + action.keys);
    }
    insist_on((step.score.outcome == Outcome::playing) != step.next.is_over());
}

void use(protocol::FaultReport& failure) {
    const LibraryProblem problem = problem_of(failure).value_or(LibraryProblem{});
    insist_on_safe_text(cause_of(failure) + problem.cause + problem.remedy);
}

void use(protocol::Levels& reply) {
    make_safe(reply.levels);
    for (const Level& level : reply.levels) {
        insist_on_safe_text(level.title + level.variant + level.problem);
    }
}

void use(protocol::SetupRefused& refused) {
    insist_on_safe_text(bad_setup("game", refused).what());
}

/// The other replies hold only numbers.
template <typename Reply>
void use(Reply& /*reply*/) {}

void take_reply(std::string_view body) {
    auto reply = Reader{body}.read<protocol::Reply>();
    try {
        std::visit([](auto& kind) { use(kind); }, reply);
    } catch (const gamehost::bridge::Breach& broken) {
        insist_on_safe_text(make_fault({}, {}, "game", broken.what()).what());
    }
}

}  // namespace
}  // namespace host::runner

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace host::runner;
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    try {
        // Most inputs are taken as a body alone, since few mutations would keep a length right.
        const auto body = bytes.starts_with(protocol::Header::mark.front())
                              ? protocol::first_body(bytes, protocol::max_reply_bytes)
                              : bytes;
        take_reply(body.value_or(""));
    } catch (const DecodeError&) {
        // The right answer to most inputs.
    }
    return 0;
}
