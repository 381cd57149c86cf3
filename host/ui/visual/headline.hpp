// The words with which the end screen gives a run's outcome.
#pragma once

#include "core/model.hpp"

#include <string>
#include <string_view>

namespace host::ui::visual {

/// The game's own headline, or else the host's for the outcome.
std::string headline_of(const Score& score);

/// A game's last words, less each sentence that says only what the end screen will: the headline,
/// or the score, as in "Final score: 7".
std::string without_headline(std::string_view text, const Score& score);

}  // namespace host::ui::visual
