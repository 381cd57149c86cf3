// Puts a step of reasoning into words for the player.
#pragma once

#include "field.hpp"

#include <gamehost/search.hpp>

namespace mines {

/// A square that is safe, or mined and not flagged yet, and the numbers that prove it. It uses
/// nothing that the player cannot see.
gamehost::v1_1::Hint hint_for(const Field& field);

}  // namespace mines
