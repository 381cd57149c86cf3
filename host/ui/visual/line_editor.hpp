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
    explicit LineEditor(std::string_view text);

    /// False if the key means nothing to it.
    bool press(Key key);

    [[nodiscard]] bool is_empty() const { return glyphs_.empty(); }
    /// It is never longer than limits::command_bytes.
    [[nodiscard]] std::string text() const;

    struct Excerpt {
        std::string text{};
        int cursor_column = 0;
    };

    /// The part around the cursor that fits in `width` tiles, the cursor included.
    [[nodiscard]] Excerpt excerpt(int width) const;

private:
    // A character and its combining marks are one step.
    [[nodiscard]] std::size_t step_left() const;
    [[nodiscard]] std::size_t step_right() const;
    [[nodiscard]] std::size_t word_start() const;
    void erase(std::size_t from, std::size_t to);

    std::u32string glyphs_;
    std::size_t cursor_ = 0;
};

}  // namespace host::ui::visual
