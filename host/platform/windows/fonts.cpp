#include "platform/fonts.hpp"

#include <array>

namespace host::platform {

UsualFonts usual_fonts() {
    static constexpr auto monospaced = std::to_array<FontFamily>({
        {"C:/Windows/Fonts/consola.ttf", "C:/Windows/Fonts/consolab.ttf"},
        {"C:/Windows/Fonts/cour.ttf", "C:/Windows/Fonts/courbd.ttf"},
    });
    static constexpr std::array spares{"C:/Windows/Fonts/seguisym.ttf",
                                       "C:/Windows/Fonts/msyh.ttc"};
    return {monospaced, spares};
}

}  // namespace host::platform
