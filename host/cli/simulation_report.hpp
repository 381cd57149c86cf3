// What `simulate` found, for people and for programs.
#pragma once

#include "testing/simulation.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace host::cli {

// The statistics are of at least one game.

std::string simulation_as_text(const About& game, const testing::SimulationPlan& plan,
                               const testing::Statistics& statistics);

nlohmann::ordered_json simulation_as_json(const About& game, const testing::SimulationPlan& plan,
                                          const testing::Statistics& statistics);

/// The fields that do not depend on how the games went.
nlohmann::ordered_json plan_as_json(const About& game, const testing::SimulationPlan& plan);

}  // namespace host::cli
