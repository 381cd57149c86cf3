// Which key sends which of a frame's actions.
#pragma once

#include "core/keys.hpp"
#include "core/model.hpp"

#include <string>
#include <vector>

namespace host::ui::visual {

struct Binding {
    std::string command{};
    std::string label{};
    /// The first is the one that the legend shows. There are none if no key was left for it.
    std::vector<Key> keys{};
    bool hidden = false;
    bool quits = false;
};

/// A key belongs to the first action that names it. A visible action that is left with none gets a
/// free one, from its own name if it can.
std::vector<Binding> bind_keys(const std::vector<Action>& actions);

/// A letter works in either case, unless each case has an action. Null if the key does nothing.
const Binding* find_binding(const std::vector<Binding>& bindings, Key key);

/// Whether a command is that of an action that quits. A typed one may differ in case and spaces.
bool quits(const std::vector<Binding>& bindings, std::string_view command);

}  // namespace host::ui::visual
