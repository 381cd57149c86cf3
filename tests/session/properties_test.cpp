// What must hold of any run of any bundled game.
#include "playing.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <gamehost/random.hpp>

#include <cstdlib>

namespace test {
namespace {

using host::session::Run;

/// Something that a player might do now.
Request any_request(const Run& run, gamehost::Random& random) {
    if (random.chance(1, 8)) {
        return {random.chance(2, 3) ? Request::Kind::undo : Request::Kind::redo};
    }
    std::vector<std::string> lines{"", "nonsense", std::to_string(random.between(1, 5))};
    for (const gamehost::Action& action : run.step().frame.actions) {
        lines.insert(lines.end(), action.quits ? 0 : 3, action.command);
    }
    return type(random.pick(lines));
}

/// Plays at random, and stops early if the game is over.
LiveRun any_run(const std::string& game) {
    gamehost::Random random{*rc::gen::arbitrary<std::uint64_t>()};
    LiveRun run = start_run(game, random.next());
    play_script(run, {});
    for (int left = *rc::gen::inRange(0, 60); left > 0 && !run.run().is_over(); --left) {
        play_script(run, {any_request(run.run(), random)});
    }
    return run;
}

/// The events with each tick by itself, and without the time of the end.
std::vector<RecordedEvent> single_events(const Recording& recording) {
    std::vector<RecordedEvent> singles;
    for (const RecordedEvent& event : recording.events) {
        singles.insert(singles.end(), event.kind == RecordedEvent::Kind::end ? 0 : event.count,
                       {event.kind, event.text});
    }
    return singles;
}

/// What the player did to bring `events` about.
std::vector<Request> requests_behind(std::span<const RecordedEvent> events) {
    std::vector<Request> requests;
    for (const RecordedEvent& event : events) {
        switch (event.kind) {
            case RecordedEvent::Kind::command:
            case RecordedEvent::Kind::name: requests.push_back(type(event.text)); break;
            case RecordedEvent::Kind::leave: requests.push_back({Request::Kind::leave}); break;
            case RecordedEvent::Kind::undo: requests.push_back({Request::Kind::undo}); break;
            case RecordedEvent::Kind::redo: requests.push_back({Request::Kind::redo}); break;
            default: break;
        }
    }
    return requests;
}

class AnyRun : public testing::TestWithParam<std::string> {
protected:
    /// The same cases every time, unless RC_PARAMS asks for others.
    static void SetUpTestSuite() { setenv("RC_PARAMS", "seed=1 max_success=25", 0); }
};

TEST_P(AnyRun, CutAtAnyEventAndResumedEndsAsTheUncutRunDoes) {
    EXPECT_TRUE(rc::check([] {
        LiveRun uncut = any_run(GetParam());
        play_script(uncut, {{Request::Kind::leave}});
        const std::vector<RecordedEvent> events = single_events(uncut.run().recording());
        const auto cut =
            *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, events.size() + 1));

        Recording save{uncut.run().recording().header};
        for (const RecordedEvent& event : std::span{events}.first(cut)) {
            save.add(event);
        }
        LiveRun resumed =
            run_of(load_bundled(GetParam()), host::recording::parse_recording(to_lines(save)));
        play_script(resumed, requests_behind(std::span{events}.subspan(cut)));

        RC_ASSERT(resumed.run().recording().has_ended());
        RC_ASSERT(single_events(resumed.run().recording()) == events);
        RC_ASSERT(resumed.run().step() == uncut.run().step());
        RC_ASSERT(resumed.run().is_assisted() == uncut.run().is_assisted());
        RC_ASSERT(resumed.run().history().player() == uncut.run().history().player());
    }));
}

TEST_P(AnyRun, UndoThenRedoChangesNothing) {
    EXPECT_TRUE(rc::check([] {
        test::Run run{load_bundled(GetParam()), any_run(GetParam()).run().recording()};
        RC_PRE(run.history().can_undo());
        const host::runner::Step before = run.step();
        const std::string player = run.history().player();

        int undone = 0;
        for (int wanted = *rc::gen::inRange(1, 10); undone < wanted && run.history().can_undo();
             ++undone) {
            run.apply({RecordedEvent::Kind::undo});
        }
        for (; undone > 0; --undone) {
            run.apply({RecordedEvent::Kind::redo});
        }
        RC_ASSERT(run.step() == before);
        RC_ASSERT(run.history().player() == player);
    }));
}

INSTANTIATE_TEST_SUITE_P(BundledGames, AnyRun, testing::ValuesIn(bundled_games()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace test
