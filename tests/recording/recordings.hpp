// Recordings and events for tests.
#pragma once

#include "recording/format.hpp"
#include "support/scratch.hpp"

#include <ostream>
#include <string>
#include <utility>

namespace host::recording {

inline std::ostream& operator<<(std::ostream& stream, const RecordedEvent& event) {
    return stream << line_of({.events = {event}}, 1, Purpose::share);
}

}  // namespace host::recording

namespace test {

using host::recording::Header;
using host::recording::RecordedEvent;
using host::recording::Recording;

inline Header any_header() {
    return {.run_id = "r1",
            .game = "maze",
            .rules_version = 2,
            .setup = {7, {{"size", 9}}},
            .player = "Ann",
            .started_at = "2026-03-01T14:05:09Z"};
}

inline RecordedEvent command(std::string text) {
    return {RecordedEvent::Kind::command, std::move(text)};
}

inline RecordedEvent ticks(std::uint32_t count) {
    return {RecordedEvent::Kind::ticks, {}, count};
}

}  // namespace test
