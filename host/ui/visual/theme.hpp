// The sets of colours that a player can choose from.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace host::ui::visual {

/// `automatic` keeps a terminal's own background and suits its colours to it. In a window it is
/// `dark`. Each of the others paints a background of its own.
enum class Theme : std::uint8_t { automatic, dark, light, high_contrast, colour_blind };

inline constexpr std::array all_themes{Theme::automatic, Theme::dark, Theme::light,
                                       Theme::high_contrast, Theme::colour_blind};

constexpr std::string_view name_of(Theme theme) {
    constexpr std::array<std::string_view, all_themes.size()> names{
        "auto", "dark", "light", "high-contrast", "colour-blind"};
    return names.at(static_cast<std::size_t>(theme));
}

constexpr std::optional<Theme> parse_theme(std::string_view name) {
    for (const Theme theme : all_themes) {
        if (name_of(theme) == name) {
            return theme;
        }
    }
    return std::nullopt;
}

}  // namespace host::ui::visual
