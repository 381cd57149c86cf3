// A canvas as text.
#pragma once

#include "core/unicode.hpp"
#include "ui/visual/canvas.hpp"

#include <string>

namespace host::ui::visual {

/// The rows, each without trailing spaces and with a line feed.
inline std::string text_of(const Canvas& canvas) {
    std::u32string text;
    for (int y = 0; y < canvas.size().height; ++y) {
        for (int x = 0; x < canvas.size().width; ++x) {
            text += canvas.at({x, y}).code_points();
        }
        text.erase(text.find_last_not_of(std::u32string{U' ', U'\0'}) + 1).push_back(U'\n');
    }
    std::erase(text, U'\0');
    return to_utf8(text);
}

}  // namespace host::ui::visual
