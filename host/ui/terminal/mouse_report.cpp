#include "ui/terminal/mouse_report.hpp"

#include "core/words.hpp"

#include <gamehost/words.hpp>

#include <vector>

namespace host::ui::terminal {
namespace {

/// The button, and the column and row from 1. `ESC [ < 0 ; 12 ; 5 M` is a press in decimal.
std::vector<int> numbers_of_press(std::string_view sequence) {
    std::vector<int> numbers;
    if (sequence.starts_with(old_mouse_report)) {
        for (const char byte : sequence.substr(old_mouse_report.size())) {
            numbers.push_back(static_cast<unsigned char>(byte) - ' ');
        }
    } else if (sequence.starts_with("\x1b[<") && sequence.ends_with('M')) {
        for (const std::string& word : split(sequence.substr(3, sequence.size() - 4), ';')) {
            numbers.push_back(gamehost::parse_number<int>(word).value_or(-1));
        }
    }
    return numbers;
}

std::optional<visual::InputEvent::Kind> kind_of_button(int button) {
    using Kind = visual::InputEvent::Kind;
    constexpr int shift_or_alt = 4 | 8;
    constexpr int ctrl = 16;
    switch (button & ~shift_or_alt) {
        case 0: return Kind::click;
        case 2:
        case ctrl:
        case ctrl | 2: return Kind::second_click;
        case 64: return Kind::wheel_up;
        case 65: return Kind::wheel_down;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<visual::InputEvent> mouse_event_of(std::string_view sequence) {
    const std::vector<int> numbers = numbers_of_press(sequence);
    const auto kind = numbers.size() == 3 ? kind_of_button(numbers[0]) : std::nullopt;
    if (!kind || numbers[1] < 1 || numbers[2] < 1) {
        return std::nullopt;
    }
    return visual::InputEvent{.kind = *kind, .position = {numbers[1] - 0.5, numbers[2] - 0.5}};
}

}  // namespace host::ui::terminal
