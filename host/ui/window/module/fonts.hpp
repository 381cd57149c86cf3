// Letters as images.
#pragma once

#include "ui/window/module.hpp"
#include "ui/window/module/image.hpp"

#include <SDL_ttf.h>

#include <map>
#include <memory>
#include <tuple>
#include <vector>

namespace host::ui::window {

/// A monospaced font, and others for the characters that it lacks. SDL_ttf must be open.
class Fonts {
public:
    /// Opens the chosen font or, if there is none, the first usual one that is installed.
    /// Throws std::runtime_error, which says what to do.
    explicit Fonts(const FontFiles& files);

    /// A character in white, at the size where a letter is `width` pixels wide. The image is valid
    /// until the next call.
    const Image& glyph(char32_t character, int width, bool is_bold);

private:
    using Font = std::shared_ptr<TTF_Font>;

    TTF_Font* find(char32_t character, bool is_bold);

    Font regular_;
    Font bold_;
    /// These are opened when one of them is first needed.
    std::span<const char* const> spare_files_;
    std::vector<Font> spares_;
    /// The width of a letter at the reference size.
    int advance_ = 0;
    std::map<std::tuple<char32_t, int, bool>, Image> glyphs_;
};

}  // namespace host::ui::window
