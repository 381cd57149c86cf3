// A data folder with the game of fixtures/pile.cpp, and the bundled games, to start runs in.
#pragma once

#include "fixtures/fixtures.hpp"
#include "session/start.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <string>
#include <utility>
#include <vector>

namespace test {

class PileSession : public testing::Test {
protected:
    using LiveRun = host::session::LiveRun;
    using Plan = host::session::Plan;
    using Against = host::session::Against;
    using Strength = host::runner::Strength;

    static constexpr std::chrono::minutes patience{1};

    void SetUp() override { drop_in_pile(scratch); }

    LiveRun begin(const Plan& plan) {
        LiveRun run = start_run(session, plan);
        run.begin(host::runner::Timer::absent);
        return run;
    }

    LiveRun begin_pile(std::vector<std::string> assignments = {},
                       host::session::OpponentChoice opponent = {}) {
        return begin({.game = "pile", .assignments = std::move(assignments), .opponent = opponent});
    }

    /// Gives each command, and waits for any reply.
    static void play(LiveRun& run, const std::vector<std::string>& commands) {
        for (const std::string& command : commands) {
            run.answer(command);
            while (run.turn() == LiveRun::Turn::computer) {
                run.await_computer(patience);
            }
        }
    }

    static void finish_rewind(LiveRun& run) {
        while (run.turn() == LiveRun::Turn::rewind) {
            run.continue_rewind();
        }
    }

    static void undo(LiveRun& run) {
        run.undo();
        finish_rewind(run);
    }

    static void redo(LiveRun& run) {
        run.redo();
        finish_rewind(run);
    }

    /// The stones that are left of the pile, or the moves made in Sokoban.
    static std::int64_t score_of(const LiveRun& run) { return run.run().step().score.value; }

    Scratch scratch;
    host::session::Session session{
        scratch.data(),
        {{{scratch.data().plugins()}, {built().games()}}, {built().runner()}, std::nullopt}};
};

}  // namespace test
