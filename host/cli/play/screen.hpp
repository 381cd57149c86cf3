// The interface that a command talks through.
#pragma once

#include "cli/context.hpp"
#include "ui/interface.hpp"

#include <memory>
#include <string>
#include <vector>

namespace host::cli {

/// It opens only when it is first needed, so that an early error leaves the terminal alone. What a
/// full screen would wipe out is said again on standard error once it has closed.
class Screen {
public:
    Screen(ui::Kind kind, const Context& context);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    Screen(Screen&&) = delete;
    Screen& operator=(Screen&&) = delete;
    ~Screen();

    ui::Interface& interface();

    /// A line of the host's, now.
    void notify(const std::string& message);

    /// A line for when the player is back at the shell.
    void say_afterwards(std::string message);

    ui::EndChoice conclude(ui::Ending ending);

private:
    ui::Kind kind_;
    const Context& context_;
    std::unique_ptr<ui::Interface> interface_;
    std::vector<std::string> afterwards_;
};

}  // namespace host::cli
