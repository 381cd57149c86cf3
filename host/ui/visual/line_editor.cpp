#include "ui/visual/line_editor.hpp"

#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <algorithm>

namespace host::ui::visual {

bool LineEditor::insert(std::string_view text) {
    if (text_.size() + text.size() > limits::command_bytes) {
        return false;
    }
    text_.insert(cursor_, text);
    cursor_ += text.size();
    return true;
}

bool LineEditor::paste(std::string_view text) {
    std::string spaced{text};
    std::ranges::replace_if(
        spaced, [](char byte) { return byte == '\r' || byte == '\t'; }, '\n');
    std::vector<std::string> pieces = split(spaced, '\n');
    std::erase(pieces, "");
    return text.size() <= limits::command_bytes && insert(safe_line(join(pieces, " ")));
}

bool LineEditor::press(Key key) {
    if (is_character(key)) {
        insert(to_utf8(std::u32string{static_cast<char32_t>(key)}));
    } else if (key == Key::left) {
        cursor_ = step_left();
    } else if (key == Key::right) {
        cursor_ = step_right();
    } else if (key == Key::home || key == control('a')) {
        cursor_ = 0;
    } else if (key == Key::end || key == control('e')) {
        cursor_ = text_.size();
    } else if (key == Key::backspace) {
        erase(step_left(), cursor_);
    } else if (key == Key::erase || key == control('d')) {
        erase(cursor_, step_right());
    } else if (key == control('w')) {
        erase(word_start(), cursor_);
    } else if (key == control('u') && !is_empty()) {
        erase(0, text_.size());
    } else if (key == control('k') && cursor_ < text_.size()) {
        erase(cursor_, text_.size());
    } else {
        return false;
    }
    return true;
}

LineEditor::Excerpt LineEditor::excerpt(int width) const {
    std::string_view shown = text_;
    int column = display_width(shown.substr(0, cursor_));
    while (column > 0 && column >= width) {
        const std::string_view hidden = first_character(shown);
        column -= display_width(hidden);
        shown.remove_prefix(hidden.size());
    }
    return {std::string{start_within(shown, width)}, std::max(0, column)};
}

std::size_t LineEditor::step_left() const {
    std::size_t start = 0;
    for (std::size_t place = 0; place < cursor_;
         place += first_character(std::string_view{text_}.substr(place)).size()) {
        start = place;
    }
    return start;
}

std::size_t LineEditor::step_right() const {
    return cursor_ + first_character(std::string_view{text_}.substr(cursor_)).size();
}

std::size_t LineEditor::word_start() const {
    std::size_t place = cursor_;
    while (place > 0 && text_[place - 1] == ' ') {
        --place;
    }
    while (place > 0 && text_[place - 1] != ' ') {
        --place;
    }
    return place;
}

void LineEditor::erase(std::size_t from, std::size_t to) {
    text_.erase(from, to - from);
    cursor_ = from;
}

}  // namespace host::ui::visual
