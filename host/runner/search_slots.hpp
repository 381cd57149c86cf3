// Limits how many searches run at once, for a host that has many players.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <list>
#include <mutex>
#include <stop_token>

namespace host::runner {

/// The computer's moves get slots before any hint does, and hints leave the last slot to them
/// unless it is the only one. Searches of one kind get theirs in the order of asking. Any thread
/// may ask.
class SearchSlots {
public:
    enum class Purpose { move, hint };

    /// There is at least one slot, whatever `count` is.
    explicit SearchSlots(std::size_t count);

    /// A slot, which is held for as long as this object lives.
    class Held {
    public:
        /// Waits for a slot. Throws Cancelled if `stop` is requested first.
        Held(SearchSlots& slots, Purpose purpose, const std::stop_token& stop);
        Held(const Held&) = delete;
        Held& operator=(const Held&) = delete;
        Held(Held&&) = delete;
        Held& operator=(Held&&) = delete;
        ~Held();

    private:
        friend class SearchSlots;

        SearchSlots& slots_;
        Purpose purpose_;
        bool is_granted_ = false;
        std::condition_variable_any granted_;
    };

    /// How many searches are waiting for a slot.
    [[nodiscard]] std::size_t waiting() const;

private:
    struct Queue {
        std::list<Held*> waiting{};
        std::size_t running = 0;
    };

    Queue& queue_for(Purpose purpose) { return purpose == Purpose::move ? moves_ : hints_; }

    /// Gives the free slots to those who are next. The caller holds the mutex.
    void grant();

    std::size_t count_;
    mutable std::mutex mutex_;
    Queue moves_;
    Queue hints_;
};

}  // namespace host::runner
