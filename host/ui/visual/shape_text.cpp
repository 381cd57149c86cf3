#include "ui/visual/shape_text.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "ui/visual/text.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace host::ui::visual {
namespace {

struct ShapeDrawings {
    Shape shape;
    std::string_view ascii;
    /// The largest first, with "|" between the rows.
    std::array<std::string_view, 3> sizes;
};

// clang-format off
constexpr std::array<ShapeDrawings, 14> shape_drawings{{
    {Shape::outline,    "::", {"┌───┐|│   │|└───┘", "┌──┐|└──┘", "░░"}},
    {Shape::disc,       "O",  {" ▄▄▄ |█████| ▀▀▀ ", "▟█▙|▜█▛", "●"}},
    {Shape::ring,       "o",  {" ▄▄▄ |█   █| ▀▀▀ ", "╭─╮|╰─╯", "○"}},
    {Shape::diamond,    "<>", {"  ▄  |▄███▄| ▀█▀ ", " /\\ | \\/ ", "◆"}},
    {Shape::star,       "*",  {"★", "★", "★"}},
    {Shape::cross,      "X",  {"▀▄ ▄▀| ▄▀▄ |▀   ▀", " \\/ | /\\ ", "×"}},
    {Shape::box,        "[]", {"╔════╗|║ >< ║|╚════╝", "╔══╗|╚══╝", "[]"}},
    {Shape::flag,       "F",  {" ███▀| █   |▀▀▀  ", " █▀ |▄█▄ ", "⚑"}},
    {Shape::mine,       "*",  {"▀▄█▄▀|▀███▀|▀ ▀ ▀", "✹", "✹"}},
    {Shape::pit,        "\\/", {"─╮  ╭─| │  │ | ╰──╯ ", "╮  ╭|╰──╯", "╰╯"}},
    {Shape::ship_up,    "/\\", {"  ▟▙  | ▟██▙ |▟▛▀▀▜▙", " ▟▙ |▟▀▀▙", "▲"}},
    {Shape::ship_right, ">",  {"█▄▄  | ████|█▀▀  ", "▀█▄ |▄█▀ ", "▶"}},
    {Shape::ship_down,  "\\/", {"▜▙▄▄▟▛| ▜██▛ |  ▜▛  ", "▜▄▄▛| ▜▛ ", "▼"}},
    {Shape::ship_left,  "<",  {"  ▄▄█|████ |  ▀▀█", " ▄█▀| ▀█▄", "◀"}},
}};
// clang-format on

}  // namespace

std::vector<std::string> shape_as_text(Shape shape, Size room, bool has_unicode) {
    const auto* const found = std::ranges::find(shape_drawings, shape, &ShapeDrawings::shape);
    if (found == shape_drawings.end()) {
        return {};
    }
    for (const std::string_view drawing : found->sizes) {
        std::vector<std::string> rows = split(drawing, '|');
        if (has_unicode && count_of(rows) <= room.height &&
            display_width(rows.front()) <= room.width) {
            return rows;
        }
    }
    return {std::string{found->ascii}};
}

}  // namespace host::ui::visual
