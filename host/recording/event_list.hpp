// The events of a recording.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>

namespace host::recording {

struct RecordedEvent {
    enum class Kind {
        command,
        name,  ///< A command that answered a question for the player's name.
        leave,
        ticks,
        undo,
        redo,
        assist,  ///< The run had help of a kind that the game cannot know of.
        end,     ///< The game is over.
        reply,   ///< A command from the second seat.
    };

    Kind kind = Kind::command;
    /// The command, the name, the kind of help, or the time of the end.
    std::string text{};
    std::uint32_t count = 1;
    /// Where it stood in the file that it was read from, for messages.
    std::size_t line = 0;
    /// The score after it, which only a save holds. A move that left the score as it was has none.
    std::optional<std::int64_t> score{};

    bool operator==(const RecordedEvent& other) const {
        return kind == other.kind && text == other.text && count == other.count;
    }
};

/// Holds events in less memory than their lines take in a file, and hands out copies.
class EventList {
public:
    using value_type = RecordedEvent;

    class const_iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using difference_type = std::ptrdiff_t;
        using value_type = RecordedEvent;
        using pointer = void;
        using reference = RecordedEvent;

        RecordedEvent operator*() const { return (*list)[index]; }
        const_iterator& operator++() { return *this = {list, index + 1}; }
        const_iterator operator++(int) { return {list, index++}; }
        bool operator==(const const_iterator&) const = default;

        const EventList* list = nullptr;
        std::size_t index = 0;
    };

    EventList() = default;
    EventList(std::initializer_list<RecordedEvent> events);

    [[nodiscard]] std::size_t size() const { return slots_.size(); }
    [[nodiscard]] bool empty() const { return slots_.empty(); }
    [[nodiscard]] RecordedEvent operator[](std::size_t index) const;
    [[nodiscard]] RecordedEvent back() const { return (*this)[size() - 1]; }
    [[nodiscard]] const_iterator begin() const { return {this, 0}; }
    [[nodiscard]] const_iterator end() const { return {this, size()}; }

    void push_back(const RecordedEvent& event);
    void pop_back();

    bool operator==(const EventList& other) const;

private:
    /// The sizes of these fields follow from the limit on a recording's bytes.
    struct Slot {
        /// Where the event's bytes end. They are its score, and then its count or its text.
        std::uint32_t end;
        std::uint32_t line : 27;
        std::uint32_t kind : 4;
        std::uint32_t has_score : 1;
    };

    [[nodiscard]] std::size_t start_of(std::size_t index) const {
        return index == 0 ? 0 : slots_[index - 1].end;
    }

    // A deque grows without holding its old and its new memory at once.
    std::deque<Slot> slots_;
    std::deque<char> bytes_;
};

}  // namespace host::recording
