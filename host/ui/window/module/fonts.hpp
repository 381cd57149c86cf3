// Letters as images.
#pragma once

#include "ui/window/module.hpp"
#include "ui/window/module/image.hpp"

#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

namespace host::ui::window {

/// A font whose letters are all one width, and others for the characters that it lacks.
class Typeface {
public:
    /// The chosen font or, with none, the first usual one that is installed.
    /// Throws std::runtime_error, which says what to do.
    explicit Typeface(const FontFiles& files);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    Typeface(Typeface&&) = delete;
    Typeface& operator=(Typeface&&) = delete;
    ~Typeface();

    /// White. `width` is that of an ordinary letter, in pixels. Valid until the next call.
    const Image& glyph(char32_t character, int width, bool is_bold);

private:
    struct Fonts;

    std::unique_ptr<Fonts> fonts_;
    std::map<std::tuple<char32_t, int, bool>, Image> glyphs_;
};

}  // namespace host::ui::window
