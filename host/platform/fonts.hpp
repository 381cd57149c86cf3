// Where this kind of system usually keeps fonts. Any of the files may be missing.
#pragma once

#include <span>

namespace host::platform {

struct FontFamily {
    const char* regular;
    const char* bold;
};

/// Paths in UTF-8, best first, which last as long as the program.
struct UsualFonts {
    std::span<const FontFamily> monospaced;
    /// For the characters that those lack.
    std::span<const char* const> spares;
};

UsualFonts usual_fonts();

}  // namespace host::platform
