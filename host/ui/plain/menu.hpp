// The menu of a bare `gamehost` in plain: PLAY, SCORES and EXIT.
#pragma once

#include "ui/interface.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace host::ui {

struct Dialogue {
    std::function<void(std::string_view text)> say;
    /// The line that answers a question. Empty if the person has left.
    std::function<std::optional<std::string>(std::string_view question)> ask;
};

/// Goes round until a game is chosen. Empty on EXIT, or if the person has left.
std::optional<Choice> run_menu(const ChooserSource& source, const Dialogue& dialogue);

}  // namespace host::ui
