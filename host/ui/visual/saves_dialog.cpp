#include "ui/visual/saves_dialog.hpp"

#include "ui/save_table.hpp"
#include "ui/visual/dialogs.hpp"

namespace host::ui::visual {

std::optional<Choice> choose_save(Display& display, const Painter& backdrop,
                                  const ChooserSource& source) {
    std::vector<session::SaveSummary> saves = source.saves();
    for (;;) {
        std::vector<MenuItem> items;
        items.reserve(saves.size());
        for (const session::SaveSummary& save : saves) {
            items.push_back(
                {describe_save(save) + (save.problem.empty() ? "" : "\n! ") + save.problem});
        }
        const auto picked = pick(display, backdrop, "Unfinished runs", items);
        if (!picked) {
            return std::nullopt;
        }
        const session::SaveSummary& save = saves[*picked];
        // Enter alone never removes a run.
        const bool can_continue = save.problem.empty();
        const auto action = pick(display, backdrop, describe_save(save),
                                 {can_continue ? MenuItem{"Continue", {key_of(U'c')}}
                                               : MenuItem{"Keep it", {Key::escape}},
                                  {"Remove it for good", {key_of(U'r')}}});
        if (action == 0U && can_continue) {
            return Choice{.game = save.game, .resume = true, .run = save.run};
        }
        if (action == 1U) {
            source.remove_save(save.run);
            saves = source.saves();
        }
    }
}

}  // namespace host::ui::visual
