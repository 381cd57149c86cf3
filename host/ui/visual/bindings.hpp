// Which key sends which of a frame's actions and clicks.
#pragma once

#include "core/keys.hpp"
#include "core/model.hpp"
#include "ui/visual/target.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace host::ui::visual {

/// The keys that a player has given to a game's actions, by their commands or their labels in lower
/// case. A click's command counts only up to its first "{".
using OwnKeys = std::map<std::string, std::vector<Key>>;

struct Binding {
    /// For a click, it still has the marks that stand for the cell.
    std::string command{};
    std::string label{};
    /// The first is the one that the legend shows. There are none if no key was left for it.
    std::vector<Key> keys{};
    bool hidden = false;
    bool quits = false;
    /// Set for a click on the cell under the cursor: the board that the cursor must be on.
    std::optional<int> board{};
    bool is_second_click = false;

    [[nodiscard]] bool is_open(std::optional<BoardCell> cursor) const {
        return !board || (cursor && cursor->board == board);
    }

    /// Whether the screen names its key. A cursor is of no use without that of its click, so that
    /// one is named even if it is hidden.
    [[nodiscard]] bool is_listed(std::optional<BoardCell> cursor) const {
        return is_open(cursor) && (!hidden || board.has_value());
    }
};

/// The clicks of each board, and then the actions. The player's own keys replace those that the
/// game names, and any other key belongs to the first that names it. A click that names none has
/// Enter and Space. One that is visible and left with none gets a free key, from its name if it
/// can.
std::vector<Binding> bind_keys(const std::vector<Action>& actions,
                               const std::vector<Board>& boards = {}, const OwnKeys& own = {});

/// A letter works in either case, unless each case has an action. Null if the key does nothing.
const Binding* find_binding(const std::vector<Binding>& bindings, Key key,
                            std::optional<BoardCell> cursor = {});

/// Whether a command is that of an action that quits. A typed one may differ in case and spaces.
bool quits(const std::vector<Binding>& bindings, std::string_view command);

}  // namespace host::ui::visual
