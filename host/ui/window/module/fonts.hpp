// Text as images, in the fonts that fontconfig finds for it.
#pragma once

#include "ui/window/module/image.hpp"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include <map>
#include <memory>
#include <string>
#include <utility>

namespace host::ui::window {

/// Whether two characters are of one script whose letters change shape or order within a word, as
/// those of Arabic and Devanagari do. Such a word has to be drawn as a whole.
bool are_shaped_together(char32_t one, char32_t other);

/// One character, or a run of them that are shaped together, and how to draw it.
struct Lettering {
    std::u32string text{};
    Colour colour = 0;
    bool is_bold = false;
    /// How many pixels wide a letter of the monospaced font is to be.
    int letter_width = 0;
    /// What comes from another font is shrunk to fit in this many pixels.
    int most_width = 0;

    bool operator<(const Lettering& other) const;
};

/// A monospaced font, and others for the characters that it lacks. SDL_ttf must be open.
class Fonts {
public:
    /// Opens the font in `file` or, if that is empty, the system's monospaced one. Throws
    /// std::runtime_error, which says what to do.
    explicit Fonts(const std::string& file);

    /// The image is valid until the next call.
    const Image& draw(const Lettering& lettering);

private:
    /// Null if it cannot be opened.
    TTF_Font* open(const std::string& file, int index);
    /// The installed font of a generic family that has the most of `text`. Null if there is none.
    TTF_Font* match(const char* family, std::u32string_view text, bool is_bold);
    TTF_Font* font_for(std::u32string_view text, bool is_bold);

    std::unique_ptr<FcConfig, void (*)(FcConfig*)> config_{FcInitLoadConfigAndFonts(),
                                                           FcConfigDestroy};
    std::map<std::pair<std::string, int>, std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>> opened_;
    TTF_Font* regular_ = nullptr;
    TTF_Font* bold_ = nullptr;
    /// The width of a letter at the reference size.
    int advance_ = 0;
    std::map<Lettering, Image> drawn_;
};

}  // namespace host::ui::window
