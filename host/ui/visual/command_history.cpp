#include "ui/visual/command_history.hpp"

namespace host::ui::visual {

void CommandHistory::add(const std::string& command) {
    age_ = 0;
    if (!command.empty() && (commands_.empty() || commands_.back() != command)) {
        commands_.push_back(command);
    }
    if (commands_.size() > most_commands) {
        commands_.pop_front();
    }
}

bool CommandHistory::press(Key key, LineEditor& editor) {
    if (key == Key::up && age_ < commands_.size()) {
        if (age_++ == 0) {
            new_line_ = editor.text();
        }
    } else if (key == Key::down && age_ > 0) {
        --age_;
    } else {
        return key == Key::up || key == Key::down;
    }
    editor = LineEditor{age_ == 0 ? new_line_ : commands_[commands_.size() - age_]};
    return true;
}

}  // namespace host::ui::visual
