#include "ui/window/module/fonts.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <span>
#include <stdexcept>

namespace host::ui::window {
namespace {

struct CloseFont {
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
};

using Font = std::unique_ptr<TTF_Font, CloseFont>;

/// Fonts are opened and measured at this size.
constexpr int reference_size = 100;
constexpr std::size_t most_cached_glyphs = 4096;

Font open_font(const char* file) {
    return Font{TTF_OpenFont(file, reference_size)};
}

/// Keeps SDL_ttf open.
struct FontLibrary {
    FontLibrary() { TTF_Init(); }
    FontLibrary(const FontLibrary&) = delete;
    FontLibrary& operator=(const FontLibrary&) = delete;
    FontLibrary(FontLibrary&&) = delete;
    FontLibrary& operator=(FontLibrary&&) = delete;
    ~FontLibrary() { TTF_Quit(); }
};

}  // namespace

struct Typeface::Fonts {
    /// The first that has a character or, failing all, the regular one.
    TTF_Font* find(char32_t character, bool is_bold) {
        const auto has_it = [&](const Font& font) {
            return font && TTF_GlyphIsProvided32(font.get(), character) != 0;
        };
        if (is_bold && has_it(bold)) {
            return bold.get();
        }
        if (has_it(regular)) {
            return regular.get();
        }
        if (spares.empty()) {
            std::ranges::transform(spare_files, std::back_inserter(spares), open_font);
        }
        const auto spare = std::ranges::find_if(spares, has_it);
        return spare == spares.end() ? regular.get() : spare->get();
    }

    FontLibrary library;
    Font regular;
    Font bold;
    /// They are opened when one is first needed.
    std::span<const char* const> spare_files;
    std::vector<Font> spares;
    /// Of a letter, at the reference size.
    int advance = 0;
};

Typeface::Typeface(const FontFiles& files) : fonts_{std::make_unique<Fonts>()} {
    fonts_->spare_files = files.usual.spares;
    const platform::FontFamily chosen{files.chosen, files.chosen};
    for (const platform::FontFamily& family :
         files.chosen != nullptr ? std::span{&chosen, 1} : files.usual.monospaced) {
        fonts_->regular = open_font(family.regular);
        if (fonts_->regular) {
            fonts_->bold = open_font(family.bold);
            TTF_GlyphMetrics32(fonts_->regular.get(), U'0', nullptr, nullptr, nullptr, nullptr,
                               &fonts_->advance);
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

Typeface::~Typeface() = default;

const Image& Typeface::glyph(char32_t character, int width, bool is_bold) {
    if (glyphs_.size() > most_cached_glyphs) {
        glyphs_.clear();
    }
    const auto [entry, is_new] = glyphs_.try_emplace({character, width, is_bold});
    if (is_new) {
        TTF_Font* const font = fonts_->find(character, is_bold);
        TTF_SetFontSize(font, std::max(1, width * reference_size / std::max(1, fonts_->advance)));
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
        entry->second.reset(TTF_RenderGlyph32_Blended(font, character, {255, 255, 255, 255}));
    }
    return entry->second;
}

}  // namespace host::ui::window
