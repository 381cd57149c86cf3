#include "ui/window/module/fonts.hpp"

#include <hb.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <tuple>

namespace host::ui::window {
namespace {

/// Fonts are opened and measured at this size.
constexpr int reference_size = 100;
constexpr std::size_t most_cached_images = 4096;

using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;

hb_script_t script_of(char32_t character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

/// A joiner or a selector steers how its neighbours are drawn, so a font need not have it.
bool needs_glyph(char32_t character) {
    return character != zero_width_joiner && character != emoji_selector;
}

bool has_all(TTF_Font* font, std::u32string_view text) {
    return font != nullptr && std::ranges::all_of(text, [&](char32_t character) {
               return !needs_glyph(character) || TTF_GlyphIsProvided32(font, character) != 0;
           });
}

Image render(TTF_Font* font, std::u32string_view text, Colour colour) {
    const hb_script_t script = script_of(text.front());
    std::array<char, 5> script_name{};
    hb_tag_to_string(hb_script_to_iso15924_tag(script), script_name.data());
    TTF_SetFontScriptName(font, script_name.data());
    const bool is_leftward = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
    TTF_SetFontDirection(font, is_leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    std::string utf8;
    for (const char32_t character : text) {
        std::array<FcChar8, FC_UTF8_MAX_LEN> bytes{};
        utf8.append(bytes.begin(), bytes.begin() + FcUcs4ToUtf8(character, bytes.data()));
    }
    const SDL_Color ink{channel(colour, 16), channel(colour, 8), channel(colour, 0), 0xff};
    return Image{TTF_RenderUTF8_Blended(font, utf8.c_str(), ink)};
}

}  // namespace

bool are_shaped_together(char32_t one, char32_t other) {
    constexpr std::array unshaped{HB_SCRIPT_COMMON,   HB_SCRIPT_UNKNOWN,  HB_SCRIPT_LATIN,
                                  HB_SCRIPT_GREEK,    HB_SCRIPT_CYRILLIC, HB_SCRIPT_HAN,
                                  HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA, HB_SCRIPT_HANGUL};
    const hb_script_t script = script_of(one);
    return std::ranges::count(unshaped, script) == 0 && script == script_of(other);
}

bool Lettering::operator<(const Lettering& other) const {
    return std::tie(text, colour, is_bold, letter_width, most_width) <
           std::tie(other.text, other.colour, other.is_bold, other.letter_width, other.most_width);
}

Fonts::Fonts(const std::string& file) {
    regular_ = file.empty() ? match("monospace", U"0", false) : open(file, 0);
    bold_ = file.empty() ? match("monospace", U"0", true) : regular_;
    if (regular_ == nullptr) {
        throw std::runtime_error{
            !file.empty()
                ? "The font " + file +
                      " cannot be opened. Set GAMEHOST_FONT to a "
                      "monospaced TrueType font's file, or unset it."
                : "The window needs a font, and found none. Install DejaVu Sans Mono (on Debian: "
                  "fonts-dejavu-core), or set GAMEHOST_FONT to a monospaced TrueType font's file."};
    }
    TTF_GlyphMetrics32(regular_, U'0', nullptr, nullptr, nullptr, nullptr, &advance_);
}

const Image& Fonts::draw(const Lettering& lettering) {
    if (drawn_.size() > most_cached_images) {
        drawn_.clear();
    }
    const auto [entry, is_new] = drawn_.try_emplace(lettering);
    Image& image = entry->second;
    if (is_new) {
        TTF_Font* const font = font_for(lettering.text, lettering.is_bold);
        TTF_SetFontSize(
            font, std::max(1, lettering.letter_width * reference_size / std::max(1, advance_)));
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
        image = render(font, lettering.text, lettering.colour);
        // A font of colour emoji has its pictures at one large size, whatever size is asked for.
        if (font != regular_ && font != bold_) {
            image = shrink_to_width(std::move(image), lettering.most_width);
        }
    }
    return image;
}

TTF_Font* Fonts::open(const std::string& file, int index) {
    auto& font = opened_.try_emplace({file, index}, nullptr, TTF_CloseFont).first->second;
    if (!font) {
        font.reset(TTF_OpenFontIndex(file.c_str(), reference_size, index));
    }
    return font.get();
}

TTF_Font* Fonts::match(const char* family, std::u32string_view text, bool is_bold) {
    const std::unique_ptr<FcCharSet, void (*)(FcCharSet*)> characters{FcCharSetCreate(),
                                                                      FcCharSetDestroy};
    for (const char32_t character : text) {
        if (needs_glyph(character)) {
            FcCharSetAddChar(characters.get(), character);
        }
    }
    const Pattern wanted{FcNameParse(reinterpret_cast<const FcChar8*>(family)), FcPatternDestroy};
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, is_bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Pattern found{FcFontMatch(config_.get(), wanted.get(), &result), FcPatternDestroy};
    FcChar8* file = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
        return nullptr;
    }
    int index = 0;
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
    return open(reinterpret_cast<const char*>(file), index);
}

TTF_Font* Fonts::font_for(std::u32string_view text, bool is_bold) {
    constexpr char32_t first_emoji = 0x1f000;
    if (text.front() >= first_emoji || !std::ranges::all_of(text, needs_glyph)) {
        if (TTF_Font* const font = match("emoji", text, false); has_all(font, text)) {
            return font;
        }
    }
    for (TTF_Font* const font : {is_bold ? bold_ : regular_, regular_}) {
        if (has_all(font, text) && !are_shaped_together(text.front(), text.front())) {
            return font;
        }
    }
    TTF_Font* const fallback = match("sans", text, is_bold);
    return fallback != nullptr ? fallback : regular_;
}

}  // namespace host::ui::window
