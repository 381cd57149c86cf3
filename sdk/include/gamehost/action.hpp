// A command that is open now.
#pragma once

#include <string>

namespace gamehost {

/// gh_action lists the names of the keys.
struct Action {
    std::string command{};
    std::string label{};
    std::string keys{};
    bool hidden = false;
    bool quits = false;
    /// It may get an error, as a step into a wall does.
    bool refusable = false;

    bool operator==(const Action&) const = default;
};

}  // namespace gamehost
