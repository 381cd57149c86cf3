// Screens that open over another, and close at Esc or an interrupt.
#pragma once

#include "ui/visual/display.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace host::ui::visual {

/// The same event, with the letters of vi and the digits of the keypad turned into the keys that
/// they stand for. For screens on which nothing is typed.
InputEvent as_navigation(InputEvent event);

struct MenuItem {
    std::string label{};
    /// Shown beside the label. Each chooses the item at once.
    std::vector<Key> keys{};
};

/// Lets the player pick one of `items`, in a panel before `backdrop`.
std::optional<std::size_t> pick(Display& display, const Painter& backdrop, const std::string& title,
                                const std::vector<MenuItem>& items);

struct Document {
    std::string title{};
    std::string subject{};
    std::function<Lines(int width)> lines{};
    bool opens_at_end = false;
};

/// Lets the player scroll through a document.
void browse(Display& display, const Document& document);

/// A game's rules or, failing that, its summary.
Lines rules_of(const About& game, int width);
void browse_rules(Display& display, const About& game);

}  // namespace host::ui::visual
