// Choosing a game. The selection and each game's options are kept from one visit to the next.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/chooser_screen.hpp"
#include "ui/visual/display.hpp"
#include "ui/visual/player_settings.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace host::ui::visual {

class Chooser {
public:
    Chooser(Display& display, PlayerSettings& settings) : display_{display}, settings_{settings} {}

    /// `notices` are shown until the selection moves.
    std::optional<Choice> choose(const ChooserSource& source, std::vector<Span> notices);

private:
    void replace_list(GameList list);
    void load_selection(const ChooserSource& source);
    // These return nothing while the player stays in the chooser, and throw what `source` does.
    std::optional<Choice> press(const ChooserSource& source, const InputEvent& event);
    std::optional<Choice> press_on_game(const ChooserSource& source, const InputEvent& event,
                                        const GameList::Game& game);
    std::optional<Choice> start_afresh(const ChooserSource& source, const About& game);
    std::optional<Choice> choose_contest(const ChooserSource& source, const GameList::Game& game);

    [[nodiscard]] Painter painter() const;

    Display& display_;
    PlayerSettings& settings_;
    ChooserState state_;
    std::map<std::string, ChosenOptions> options_by_game_;
};

}  // namespace host::ui::visual
