#include "cli/play/screen.hpp"

#include "cli/output.hpp"
#include "core/unicode.hpp"

#include <utility>

namespace host::cli {

Screen::Screen(ui::Kind kind, const Context& context) : kind_{kind}, context_{context} {}

Screen::~Screen() {
    interface_.reset();
    for (const std::string& line : afterwards_) {
        say(line);
    }
}

ui::Interface& Screen::interface() {
    if (!interface_) {
        interface_ = ui::open_interface(kind_, context_.installation);
        if (interface_->is_visual()) {
            // Every command begins with these, on the screen that has just been covered.
            for (const std::string& warning : context_.sandbox_warnings) {
                interface_->notify(warning);
            }
        }
    }
    return *interface_;
}

void Screen::notify(const std::string& message) {
    if (interface_) {
        interface_->notify(safe_prose(message));
    } else {
        say(message);
    }
}

void Screen::say_afterwards(std::string message) {
    if (interface().is_visual()) {
        afterwards_.push_back(std::move(message));
    } else {
        say(message);
    }
}

ui::EndChoice Screen::conclude(ui::Ending ending) {
    for (std::string& line : ending.lines) {
        line = safe_prose(line);
        if (interface().is_visual()) {
            afterwards_.push_back(line);
        }
    }
    return interface().conclude(ending);
}

}  // namespace host::cli
