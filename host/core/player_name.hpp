// What may go in the player column of a score table.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace host {

inline constexpr std::size_t max_name_characters = 64;

/// Why `name`, already trimmed, is refused: "it has a tab in it". Empty if it is a good name.
std::optional<std::string> name_refusal(std::string_view name);

/// What two names have in common if they would pass for each other, as "Ann" and "ANN" would.
std::string folded_name(std::string_view name);

/// The login name or, if there is none that will do, "player".
std::string default_player_name();

}  // namespace host
