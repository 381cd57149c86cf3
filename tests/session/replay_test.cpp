// Stepping back in a replay.
#include "session/replay.hpp"

#include "catalog/catalog.hpp"
#include "core/options.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace host::session {
namespace {

/// Plays `events` of a game forward, and expects each step back to show what was shown before.
void expect_steps_back(const std::string& game, const std::vector<RecordedEvent>& events) {
    const test::Scratch scratch;
    catalog::Catalog catalog{catalog::search_path({}, scratch.data(), test::built()),
                             {.program = test::built().runner(), .log_folder = scratch / "logs"},
                             scratch / "cache"};
    runner::Runner runner = catalog.load(game).runner;
    Recording recording{{.game = game, .rules_version = runner.about().rules_version}};
    recording.header.setup.options = default_settings(runner.about());
    for (const RecordedEvent& event : events) {
        recording.add(event);
    }
    const recording::History recorded{recording};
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

}  // namespace
}  // namespace host::session
