#include "recording/event_list.hpp"

#include "core/limits.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace host::recording {
namespace {

constexpr std::uint32_t line_bits = (1U << 27U) - 1;
static_assert(limits::recording_bytes <= line_bits);

template <typename Number>
void put_number(Number number, std::deque<char>& bytes) {
    std::ranges::copy(std::bit_cast<std::array<char, sizeof number>>(number),
                      std::back_inserter(bytes));
}

template <typename Number>
Number take_number(std::deque<char>::const_iterator& next) {
    std::array<char, sizeof(Number)> bytes{};
    next = std::ranges::copy_n(next, bytes.size(), bytes.begin()).in;
    return std::bit_cast<Number>(bytes);
}

}  // namespace

EventList::EventList(std::initializer_list<RecordedEvent> events) {
    std::ranges::copy(events, std::back_inserter(*this));
}

RecordedEvent EventList::operator[](std::size_t index) const {
    const Slot slot = slots_.at(index);
    RecordedEvent event{.kind = static_cast<RecordedEvent::Kind>(slot.kind), .line = slot.line};
    auto next = bytes_.begin() + static_cast<std::ptrdiff_t>(start_of(index));
    if (slot.has_score != 0) {
        event.score = take_number<std::int64_t>(next);
    }
    if (event.kind == RecordedEvent::Kind::ticks) {
        event.count = take_number<std::uint32_t>(next);
    }
    event.text.assign(next, bytes_.begin() + slot.end);
    return event;
}

void EventList::push_back(const RecordedEvent& event) {
    if (event.score) {
        put_number(*event.score, bytes_);
    }
    if (event.kind == RecordedEvent::Kind::ticks) {
        put_number(event.count, bytes_);
    }
    std::ranges::copy(event.text, std::back_inserter(bytes_));
    slots_.push_back({static_cast<std::uint32_t>(bytes_.size()),
                      static_cast<std::uint32_t>(event.line) & line_bits,
                      static_cast<std::uint32_t>(event.kind) & 0xfU, event.score ? 1U : 0U});
}

void EventList::pop_back() {
    slots_.pop_back();
    bytes_.resize(start_of(size()));
}

bool EventList::operator==(const EventList& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
}

}  // namespace host::recording
