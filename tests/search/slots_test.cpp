// How a host with many players rations its searches.
#include "runner/search_slots.hpp"

#include "runner/pending.hpp"
#include "search/games.hpp"
#include "support/await.hpp"
#include "support/time_limit.hpp"

#include <gmock/gmock.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <future>

namespace host::runner {
namespace {

using namespace std::chrono_literals;
using Purpose = SearchSlots::Purpose;

void await_waiting(const SearchSlots& slots, std::size_t count) {
    test::await([&] { return slots.waiting() == count; }, "searches to queue");
}

TEST(SearchSlots, MovesGoBeforeHintsAndEachKindInTheOrderOfAsking) {
    SearchSlots slots{1};
    std::string order;
    {
        std::vector<std::jthread> searches;
        const SearchSlots::Held first{slots, Purpose::hint, {}};
        // A capital stands for a move.
        for (const char name : {'a', 'b', 'C', 'd', 'E'}) {
            searches.emplace_back([&, name] {
                const SearchSlots::Held slot{slots, name < 'a' ? Purpose::move : Purpose::hint, {}};
                order += name;
            });
            await_waiting(slots, searches.size());
        }
    }
    EXPECT_EQ(order, "CEabd");
}

TEST(SearchSlots, HintsLeaveTheLastSlotToMovesAndNothingExceedsTheCount) {
    SearchSlots slots{3};
    // With this, asking for a slot that is not free throws at once.
    std::stop_source impatient;
    impatient.request_stop();
    const std::stop_token at_once = impatient.get_token();

    const SearchSlots::Held first{slots, Purpose::hint, at_once};
    const SearchSlots::Held second{slots, Purpose::hint, at_once};
    EXPECT_THROW(SearchSlots::Held(slots, Purpose::hint, at_once), Cancelled);
    const SearchSlots::Held third{slots, Purpose::move, at_once};
    EXPECT_THROW(SearchSlots::Held(slots, Purpose::move, at_once), Cancelled);
}

class RationedSearch : public testing::Test {
protected:
    Runner heap(std::string_view traits) const {
        return {{.program = test::built().runner(), .search_slots = slots},
                test::drop_in_heap(scratch, traits)};
    }

    static Pending<HintAnswer> ask_for_hint(const Runner& runner, std::chrono::milliseconds time) {
        return Pending<HintAnswer>{
            [searcher = Searcher{runner}, time](const std::stop_token& stop) {
                return searcher.hint({}, stop, time);
            }};
    }

    [[nodiscard]] std::vector<Path> runners() const {
        return test::processes_naming(scratch.data().plugins().native());
    }

    test::Scratch scratch;
    std::shared_ptr<SearchSlots> slots = std::make_shared<SearchSlots>(1);
};

TEST_F(RationedSearch, ItHasNoProcessWhileItWaitsAndCanBeCancelledThen) {
    const Runner runner = heap("duel");
    std::optional<SearchSlots::Held> taken{std::in_place, *slots, Purpose::move, std::stop_token{}};
    Pending<HintAnswer> hint = ask_for_hint(runner, 1min);
    Pending<std::string> move{[searcher = Searcher{runner}](const std::stop_token& stop) {
        return searcher.choose_move({{.options = {{"stones", 2}}}}, Strength::easy, stop);
    }};
    await_waiting(*slots, 2);
    EXPECT_EQ(runners().size(), 1);

    hint.cancel();
    await_waiting(*slots, 1);
    taken.reset();
    EXPECT_EQ(move.take(), "2");
}

TEST_F(RationedSearch, AHintHasAllItsTimeHoweverLongItWaited) {
    constexpr auto time = 200ms;
    const Runner runner = heap("key-hangs");
    std::optional<SearchSlots::Held> taken{std::in_place, *slots, Purpose::move, std::stop_token{}};
    Pending<HintAnswer> hint = ask_for_hint(runner, time);
    await_waiting(*slots, 1);
    EXPECT_FALSE(hint.is_ready(time));

    const Clock::time_point turn = Clock::now();
    taken.reset();
    hint.take();
    EXPECT_GE(Clock::now() - turn, time * 5 / 6);
}

TEST_F(RationedSearch, ItsProcessAndItsSessionGetTheLowestPriorityAndTheRunKeepsItsOwn) {
    const auto priority_of = [](const Path& process) {
        return getpriority(PRIO_PROCESS, static_cast<id_t>(std::stoi(process.filename())));
    };
    const auto is_lowest = [&](const Path& process) {
        const Path session = process / "autogroup";
        return priority_of(process) == 19 &&
               (!exists(session) || test::read_text(session).ends_with(" nice 19\n"));
    };
    const Runner runner = heap("key-hangs");
    const Path run = runners().at(0);
    const Pending<HintAnswer> hint = ask_for_hint(runner, 1min);
    test::await([&] { return std::ranges::any_of(runners(), is_lowest); }, "the lowest priority");
    EXPECT_EQ(priority_of(run), getpriority(PRIO_PROCESS, 0));
}

TEST_F(RationedSearch, TimeThatItGivesUpToOthersIsNotHeldAgainstTheGame) {
    const test::TimeLimit limit{"1"};
    const Runner runner = heap("key-hangs");
    // The thread that spins and the search's process inherit this thread's one processor.
    auto hint = std::async(std::launch::async, [&] {
        cpu_set_t one{};
        CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
        sched_setaffinity(0, sizeof one, &one);
        const std::jthread spinning{[](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
            }
        }};
        return Searcher{runner}.hint({}, {}, 1500ms);
    });
    EXPECT_NO_THROW(hint.get());
}

}  // namespace
}  // namespace host::runner
