// The player's own settings, and the file that keeps them. docs/settings.md gives its format.
#pragma once

#include "platform/path.hpp"
#include "ui/visual/bindings.hpp"
#include "ui/visual/theme.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::ui::visual {

struct PlayerSettings {
    std::optional<std::string> name{};
    Theme theme = Theme::automatic;
    /// By the game's id.
    std::map<std::string, OwnKeys> keys{};
    /// A sentence for each line that was ignored, or one for a file that could not be read.
    std::vector<std::string> problems{};
};

/// Where this user's settings are, whether or not the file exists. Empty with no home folder.
std::optional<Path> settings_file();

PlayerSettings parse_player_settings(std::string_view bytes);

/// The bytes of a file in which the name or the theme has `value`, and the other lines are kept.
std::string with_setting(std::string_view bytes, std::string_view key, std::string_view value);

/// Reads settings_file(). Whatever is wrong with it is in `problems`, and is never thrown.
PlayerSettings read_player_settings();

/// Changes the name or the theme in settings_file(), or throws.
void write_player_setting(std::string_view key, std::string_view value);

/// The first few problems, after the name of the file. Empty if there are none.
std::string describe_problems(const PlayerSettings& settings);

/// If `game` has no keys, and a heading looks as if it was meant for it: a notice that says so.
std::optional<std::string> describe_misspelt_heading(const PlayerSettings& settings,
                                                     const About& game);

}  // namespace host::ui::visual
