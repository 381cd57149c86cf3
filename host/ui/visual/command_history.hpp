// The lines that were typed during a run, which Up and Down bring back.
#pragma once

#include "ui/visual/line_editor.hpp"

#include <cstddef>
#include <deque>
#include <string>

namespace host::ui::visual {

class CommandHistory {
public:
    static constexpr std::size_t most_commands = 200;

    /// An empty command is not kept, nor is one that repeats the last.
    void add(const std::string& command);

    /// Puts an older or a newer command in `editor`. False if the key is neither Up nor Down.
    bool press(Key key, LineEditor& editor);

private:
    std::deque<std::string> commands_;
    /// How many commands back the editor's text is from. At 0 it is the player's new line.
    std::size_t age_ = 0;
    std::string new_line_;
};

}  // namespace host::ui::visual
