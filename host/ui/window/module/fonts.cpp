#include "ui/window/module/fonts.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace host::ui::window {
namespace {

/// Fonts are opened and measured at this size.
constexpr int reference_size = 100;
constexpr std::size_t most_cached_glyphs = 4096;

std::shared_ptr<TTF_Font> open_font(const char* file) {
    TTF_Font* const font = TTF_OpenFont(file, reference_size);
    return font == nullptr ? nullptr : std::shared_ptr<TTF_Font>{font, TTF_CloseFont};
}

}  // namespace

Fonts::Fonts(const FontFiles& files) : spare_files_{files.usual.spares} {
    const platform::FontFamily chosen{files.chosen, files.chosen};
    for (const platform::FontFamily& family :
         files.chosen != nullptr ? std::span{&chosen, 1} : files.usual.monospaced) {
        regular_ = open_font(family.regular);
        if (regular_) {
            bold_ = open_font(family.bold);
            TTF_GlyphMetrics32(regular_.get(), U'0', nullptr, nullptr, nullptr, nullptr, &advance_);
            return;
        }
    }
    throw std::runtime_error{
        files.chosen != nullptr
            ? "The font " + std::string{files.chosen} +
                  " cannot be opened. Set GAMEHOST_FONT to a "
                  "monospaced TrueType font's file, or unset it."
            : "The window needs a font, and found none. Install DejaVu Sans Mono (on Debian: "
              "fonts-dejavu-core), or set GAMEHOST_FONT to a monospaced TrueType font's file."};
}

TTF_Font* Fonts::find(char32_t character, bool is_bold) {
    const auto has_it = [&](const Font& font) {
        return font && TTF_GlyphIsProvided32(font.get(), character) != 0;
    };
    if (const Font& usual = is_bold && has_it(bold_) ? bold_ : regular_; has_it(usual)) {
        return usual.get();
    }
    if (spares_.empty()) {
        std::ranges::transform(spare_files_, std::back_inserter(spares_), open_font);
    }
    const auto spare = std::ranges::find_if(spares_, has_it);
    return spare == spares_.end() ? regular_.get() : spare->get();
}

const Image& Fonts::glyph(char32_t character, int width, bool is_bold) {
    if (glyphs_.size() > most_cached_glyphs) {
        glyphs_.clear();
    }
    const auto [entry, is_new] = glyphs_.try_emplace({character, width, is_bold});
    if (is_new) {
        TTF_Font* const font = find(character, is_bold);
        TTF_SetFontSize(font, std::max(1, width * reference_size / std::max(1, advance_)));
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
        entry->second.reset(TTF_RenderGlyph32_Blended(font, character, {255, 255, 255, 255}));
    }
    return entry->second;
}

}  // namespace host::ui::window
