#include "ui/visual/run_menus.hpp"

#include "ui/visual/dialogs.hpp"
#include "ui/visual/watching.hpp"

#include <algorithm>
#include <vector>

namespace host::ui::visual {

PauseChoice ask_while_paused(Display& display, const Painter& backdrop, const ShownRun& run) {
    constexpr Key save_key = key_of(U's');
    constexpr Key end_key = key_of(U'e');
    const auto is_listed = [&](const Binding& binding) { return binding.is_listed(run.cursor); };
    std::vector<MenuItem> items{{"Resume", {Key::escape}}, {"Rules", {rules_key}}};
    if (std::ranges::any_of(run.bindings, is_listed)) {
        items.push_back({"Keys", {actions_key}});
    }
    items.push_back({"Messages", {messages_key}});
    if (run.is_saved) {
        items.push_back({"Save and leave", {save_key}});
    }
    items.push_back({"End this game", {end_key}});
    while (const auto chosen = pick(display, backdrop, "Paused", items)) {
        const Key key = items[*chosen].keys.front();
        if (key == rules_key) {
            browse_rules(display, run.game);
        } else if (key == messages_key) {
            browse_messages(display, run);
        } else if (key == actions_key) {
            return PauseChoice::keys;
        } else if (key == save_key || key == end_key) {
            return key == save_key ? PauseChoice::save : PauseChoice::end;
        } else {
            break;
        }
    }
    return PauseChoice::resume;
}

const Binding* pick_action(Display& display, const Painter& backdrop, const ShownRun& run) {
    std::vector<MenuItem> items;
    std::vector<const Binding*> listed;
    for (const Binding& binding : run.bindings) {
        if (binding.is_listed(run.cursor)) {
            items.push_back({binding.label, binding.keys});
            listed.push_back(&binding);
        }
    }
    const auto chosen = pick(display, backdrop, "Keys", items);
    return chosen ? listed[*chosen] : nullptr;
}

bool confirm_quit(Display& display, const Painter& backdrop) {
    // What was typed before the question was shown is no answer to it.
    display.drop_typed_keys();
    return pick(display, backdrop, "End this game?",
                {{"No, keep playing", {key_of(U'n'), Key::escape}},
                 {"Yes, end it", {key_of(U'y')}}}) == 1U;
}

}  // namespace host::ui::visual
