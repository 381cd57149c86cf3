#include "ui/visual/line_editor.hpp"

#include "core/limits.hpp"
#include "core/unicode.hpp"

namespace host::ui::visual {

LineEditor::LineEditor(std::string_view text)
    : glyphs_{to_code_points(text)}, cursor_{glyphs_.size()} {}

bool LineEditor::press(Key key) {
    constexpr std::size_t most_glyphs = limits::command_bytes / 4;
    if (is_character(key)) {
        if (glyphs_.size() < most_glyphs) {
            glyphs_.insert(cursor_++, 1, static_cast<char32_t>(key));
        }
    } else if (key == Key::left) {
        cursor_ = step_left();
    } else if (key == Key::right) {
        cursor_ = step_right();
    } else if (key == Key::home || key == control('a')) {
        cursor_ = 0;
    } else if (key == Key::end || key == control('e')) {
        cursor_ = glyphs_.size();
    } else if (key == Key::backspace) {
        erase(step_left(), cursor_);
    } else if (key == Key::erase || key == control('d')) {
        erase(cursor_, step_right());
    } else if (key == control('w')) {
        erase(word_start(), cursor_);
    } else if (key == control('u') && !is_empty()) {
        erase(0, glyphs_.size());
    } else if (key == control('k') && cursor_ < glyphs_.size()) {
        erase(cursor_, glyphs_.size());
    } else {
        return false;
    }
    return true;
}

std::string LineEditor::text() const {
    return to_utf8(glyphs_);
}

LineEditor::Excerpt LineEditor::excerpt(int width) const {
    std::size_t first = cursor_;
    int column = 0;
    while (first > 0 && column + display_width(glyphs_[first - 1]) < width) {
        column += display_width(glyphs_[--first]);
    }
    std::size_t last = cursor_;
    int used = column;
    while (last < glyphs_.size() && (used += display_width(glyphs_[last])) <= width) {
        ++last;
    }
    return {to_utf8(std::u32string_view{glyphs_}.substr(first, last - first)), column};
}

std::size_t LineEditor::step_left() const {
    std::size_t place = cursor_;
    while (place > 0 && display_width(glyphs_[--place]) == 0) {
    }
    return place;
}

std::size_t LineEditor::step_right() const {
    std::size_t place = cursor_;
    while (place < glyphs_.size() && (place == cursor_ || display_width(glyphs_[place]) == 0)) {
        ++place;
    }
    return place;
}

std::size_t LineEditor::word_start() const {
    std::size_t place = cursor_;
    while (place > 0 && glyphs_[place - 1] == U' ') {
        --place;
    }
    while (place > 0 && glyphs_[place - 1] != U' ') {
        --place;
    }
    return place;
}

void LineEditor::erase(std::size_t from, std::size_t to) {
    glyphs_.erase(from, to - from);
    cursor_ = from;
}

}  // namespace host::ui::visual
