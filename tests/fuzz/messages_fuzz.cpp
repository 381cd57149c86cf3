// Any bytes, as what a runner sends to the host.
#include "fuzz/insist.hpp"
#include "runner/causes.hpp"
#include "runner/protocol.hpp"
#include "runner/vet.hpp"

#include <gamehost/plain.hpp>

#include <algorithm>
#include <cstdint>
#include <string>

namespace host::runner {
namespace {

using test::insist_on;
using test::insist_on_safe_text;

void use(About& about) {
    vet(about);
    insist_on_safe_text(about.id + about.title + about.summary + about.rules + about.version);
    for (const Option& option : about.options) {
        insist_on_safe_text(option.key + option.summary);
        std::ranges::for_each(option.choices, insist_on_safe_text);
    }
    // The cache relies on this.
    About again = about;
    vet(again);
    insist_on(again == about);
}

void use(Step& step) {
    vet(step.next);
    vet(step.frame);
    vet(step.score, step.next);
    insist_on_safe_text(step.score.variant);
    for (const Block& block : step.frame.blocks) {
        insist_on_safe_text(gamehost::to_plain(block));
    }
    for (const Action& action : step.frame.actions) {
        insist_on_safe_text(action.command + action.label + action.keys);
    }
    insist_on((step.score.outcome == Outcome::playing) != step.next.is_over());
}

void use(protocol::Failed& failure) {
    const LibraryFlaw flaw = flaw_of(failure).value_or(LibraryFlaw{});
    insist_on_safe_text(cause_of(failure) + flaw.cause + flaw.remedy);
}

/// The other replies hold only numbers.
template <typename Reply>
void use(Reply& /*reply*/) {}

void take_reply(std::string_view body) {
    auto reply = Reader{body}.read<protocol::Reply>();
    try {
        std::visit([](auto& kind) { use(kind); }, reply);
    } catch (const Breach& breach) {
        insist_on_safe_text(breach.what());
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
    } catch (const Garbled&) {
        // The right answer to most inputs.
    }
    return 0;
}
