// One line of text that is being typed.
#pragma once

#include "core/keys.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace host::ui::visual {

class LineEditor {
public:
    LineEditor() = default;
    explicit LineEditor(std::string_view text) { insert(text); }

    /// False if the key means nothing to it.
    bool press(Key key);

    /// Adds text at the cursor, unless that would make the line longer than a command may be.
    bool insert(std::string_view text);

    /// Inserts pasted text as one line, so that a line break in it answers nothing. False, with
    /// nothing inserted, if it is too long.
    bool paste(std::string_view text);

    [[nodiscard]] bool is_empty() const { return text_.empty(); }
    [[nodiscard]] const std::string& text() const { return text_; }

    struct Excerpt {
        std::string text{};
        int cursor_column = 0;
    };

    /// The part around the cursor that fits in `width` tiles, the cursor included.
    [[nodiscard]] Excerpt excerpt(int width) const;

private:
    // These return places in the text. A step is a whole character, with its marks or parts.
    [[nodiscard]] std::size_t step_left() const;
    [[nodiscard]] std::size_t step_right() const;
    [[nodiscard]] std::size_t word_start() const;
    void erase(std::size_t from, std::size_t to);

    std::string text_;
    std::size_t cursor_ = 0;
};

}  // namespace host::ui::visual
