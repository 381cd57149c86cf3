// Stepping back and skipping ahead in a replay.
#include "session/replay.hpp"

#include "core/options.hpp"
#include "platform/environment.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace host::session {
namespace {

recording::History history_of(const About& game, const std::vector<RecordedEvent>& events) {
    Recording recording{{.game = game.id, .rules_version = game.rules_version}};
    recording.header.setup.options = default_settings(game);
    for (const RecordedEvent& event : events) {
        recording.add(event);
    }
    return recording::History{recording};
}

runner::Runner runner_of(const std::string& game) {
    return {{test::built().runner()},
            test::built().games() / to_path(game).concat(platform::library_suffix())};
}

/// Expects a skip to each step to show what stepping there does, and the steps after it too.
void expect_skips(const std::string& game, const std::vector<RecordedEvent>& events) {
    const runner::Runner runner = runner_of(game);
    const recording::History recorded = history_of(runner.about(), events);
    const auto all_from = [&](std::size_t place) {
        Replay replay{runner.fresh(), recorded};
        std::vector<std::tuple<runner::Step, Cause, std::optional<std::string>, bool>> shown;
        for (replay.skip_to(place);; replay.step()) {
            const View view = replay.view();
            shown.emplace_back(view.step, view.cause, view.command, view.assisted);
            if (replay.is_done()) {
                return shown;
            }
        }
    };
    auto expected = all_from(0);
    ASSERT_GT(expected.size(), events.size() / 2);
    for (std::size_t place = 0; !expected.empty(); ++place, expected.erase(expected.begin())) {
        EXPECT_TRUE(all_from(place) == expected) << "from step " << place;
    }
}

/// Plays `events` of a game forward, and expects each step back to show what was shown before.
void expect_steps_back(const std::string& game, const std::vector<RecordedEvent>& events) {
    runner::Runner runner = runner_of(game);
    const recording::History recorded = history_of(runner.about(), events);
    Replay replay{std::move(runner), recorded};
    std::vector<Frame> frames;
    for (; !replay.is_done(); replay.step()) {
        frames.push_back(replay.run().step().frame);
    }
    const Frame last = replay.run().step().frame;
    replay.close();
    for (std::size_t step = frames.size(); step-- > 0;) {
        replay.step_back();
        EXPECT_EQ(replay.view().playback.value_or(Playback{}).done, step);
        EXPECT_EQ(replay.run().step().frame, frames[step]) << "step " << step;
        if (step == 2) {
            replay.step();
            EXPECT_EQ(replay.run().step().frame, frames[3]);
            replay.step_back();
        }
    }
    replay.step_back();
    while (!replay.is_done()) {
        replay.step();
    }
    EXPECT_EQ(replay.run().step().frame, last);
}

using Kind = RecordedEvent::Kind;

TEST(Replay, StepsBackThroughUndosAndRedos) {
    expect_steps_back("gridworld", {{Kind::command, "north"},
                                    {Kind::command, "west"},
                                    {Kind::undo},
                                    {Kind::redo},
                                    {Kind::command, "north"}});
}

TEST(Replay, StepsBackATickAtATime) {
    expect_steps_back("snake", {{Kind::command, "up"},
                                {Kind::ticks, "", 3},
                                {Kind::command, "left"},
                                {Kind::ticks, "", 2}});
}

TEST(Replay, SkipsPastUndosAndRedos) {
    expect_skips("gridworld", {{Kind::command, "north"},
                               {Kind::command, "west"},
                               {Kind::undo},
                               {Kind::assist, "hint"},
                               {Kind::redo},
                               {Kind::undo},
                               {Kind::command, "north"}});
}

TEST(Replay, SkipsIntoARowOfTicks) {
    expect_skips("snake", {{Kind::command, "up"},
                           {Kind::ticks, "", 4},
                           {Kind::command, "left"},
                           {Kind::ticks, "", 2}});
}

}  // namespace
}  // namespace host::session
