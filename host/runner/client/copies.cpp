// The copies of a run that a runner keeps for undo.
#include "runner/client/connection.hpp"
#include "runner/runner.hpp"

#include <utility>

namespace host::runner {

std::optional<KeptCopy> Runner::keep_copy(std::vector<std::uint64_t> still_wanted) {
    const KeptCopy copy{++copies_made_, stepper()};
    const std::uint64_t most_calls = std::exchange(copies_kept_, still_wanted.size() + 1) + 1;
    const protocol::KeepCopy request{copy.number, std::move(still_wanted)};
    const auto reply = connection_->expect<protocol::CopyKept>(
        connection_->ask(protocol::encode_request(request), Call::copy, most_calls));
    return reply.is_kept ? std::optional{copy} : std::nullopt;
}

void Runner::restore_copy(const KeptCopy& copy) {
    connection_->expect<protocol::Copied>(connection_->ask(
        protocol::encode_request(protocol::RestoreCopy{copy.number}), Call::copy, 2));
    steppers_.front() = copy.stepper;
}

}  // namespace host::runner
