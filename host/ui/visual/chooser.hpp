// Choosing a game. The selection and each game's options are kept from one visit to the next.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/chooser_screen.hpp"
#include "ui/visual/display.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace host::ui::visual {

class Chooser {
public:
    explicit Chooser(Display& display) : display_{display} {}

    /// `notices` are shown until the selection moves.
    std::optional<Choice> choose(const ChooserSource& source, std::vector<Span> notices);

private:
    void replace_list(GameList list);
    void load_selection(const ChooserSource& source);
    std::optional<Choice> press(const InputEvent& event, const GameList::Game& game);
    std::optional<Choice> browse_saves(const ChooserSource& source);
    [[nodiscard]] Painter painter() const;

    Display& display_;
    ChooserState state_;
    std::map<std::string, Settings> options_by_game_;
};

}  // namespace host::ui::visual
