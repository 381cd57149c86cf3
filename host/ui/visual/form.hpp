// Dialogs in which values are changed: a row for each, and a line to type one in.
#pragma once

#include "ui/visual/display.hpp"
#include "ui/visual/line_editor.hpp"

#include <functional>
#include <string>
#include <vector>

namespace host::ui::visual {

struct FormRow {
    std::string name{};
    std::string value{};
    std::string summary{};
    /// Left and Right change the value. Any other is typed.
    bool has_steps = true;
};

struct Form {
    std::string title{};
    std::vector<FormRow> rows{};
    int selected = 0;
    /// What is said below the rows, and the room that is kept for it. The selected row's summary
    /// comes first there, if its row cuts it short.
    std::vector<Span> help{};
    int help_rows = 4;
    Lines legend{};
};

void draw_form(Canvas& canvas, const Form& form);

struct Question {
    std::string title{};
    std::string help{};
    LineEditor editor{};
    /// Takes the answer, or throws to say why it will not do.
    std::function<void(const std::string&)> accept{};
};

/// Lets the player type a line, in a panel before `backdrop`, until one is accepted or they go
/// back.
void ask(Display& display, const Painter& backdrop, Question question);

}  // namespace host::ui::visual
