#include "ui/visual/bindings.hpp"

#include "core/words.hpp"
#include "ui/visual/text.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <set>

namespace host::ui::visual {
namespace {

/// A label is cut at this length, which is more than a row can show in any script.
constexpr std::size_t label_bytes = 800;
constexpr std::string_view spare_keys = "1234567890abcdefghijklmnopqrstuvwxyz";

std::vector<Key> claim_named_keys(std::string_view words, std::set<Key>& taken) {
    std::vector<Key> keys;
    for (const std::string& word : split(words, ' ')) {
        if (const auto key = parse_key(word); key && taken.insert(*key).second) {
            keys.push_back(*key);
        }
    }
    return keys;
}

std::vector<Key> claim_free_key(const Binding& binding, std::set<Key>& taken) {
    const std::string preferred = gamehost::lowercase(binding.command.substr(0, 1) + binding.label);
    for (const char letter : preferred + std::string{spare_keys}) {
        const Key key = key_of(static_cast<unsigned char>(letter));
        if (spare_keys.find(letter) != std::string_view::npos && !taken.contains(other_case(key)) &&
            taken.insert(key).second) {
            return {key};
        }
    }
    return {};
}

const std::vector<Key>* own_keys_of(const Action& action, bool is_click, const OwnKeys& own) {
    const std::string_view command = action.command;
    auto found = own.find(gamehost::lowercase(
        gamehost::trim(is_click ? command.substr(0, command.find('{')) : command)));
    if (found == own.end()) {
        found = own.find(gamehost::lowercase(action.label));
    }
    return found == own.end() ? nullptr : &found->second;
}

Binding bind_action(const Action& action, std::optional<int> board, const OwnKeys& own,
                    std::set<Key>& taken) {
    const std::string_view unlabelled = board ? "choose" : std::string_view{action.command};
    const auto* const chosen = own_keys_of(action, board.has_value(), own);
    return {.command = action.command,
            .label =
                std::string{opening(action.label.empty() ? unlabelled : action.label, label_bytes)},
            .keys = chosen != nullptr ? *chosen : claim_named_keys(action.keys, taken),
            .hidden = action.hidden,
            .quits = action.quits,
            .board = board};
}

/// The cursor is on one board at a time, so each board's clicks may have the same keys.
std::vector<Binding> bind_clicks(const std::vector<Board>& boards, const OwnKeys& own,
                                 std::set<Key>& taken) {
    const std::set<Key> taken_before = taken;
    std::vector<Binding> bindings;
    for (int index = 0; index < count_of(boards); ++index) {
        const Board& board = boards[static_cast<std::size_t>(index)];
        std::set<Key> taken_here = taken_before;
        // The second click takes its keys first, so that it can have Enter or Space.
        std::optional<Binding> second;
        if (!board.second_click.command.empty()) {
            second = bind_action(board.second_click, index, own, taken_here);
            second->is_second_click = true;
        }
        if (Action click = board.click; !click.command.empty()) {
            click.keys = click.keys.empty() ? "enter space" : click.keys;
            bindings.push_back(bind_action(click, index, own, taken_here));
        }
        if (second) {
            bindings.push_back(*std::move(second));
        }
        taken.merge(taken_here);
    }
    return bindings;
}

}  // namespace

std::vector<Binding> bind_keys(const std::vector<Action>& actions, const std::vector<Board>& boards,
                               const OwnKeys& own) {
    // The player's keys are kept even while their commands are not open, so that none is ever
    // another move.
    std::set<Key> taken;
    for (const auto& [command, keys] : own) {
        taken.insert(keys.begin(), keys.end());
    }
    std::vector<Binding> of_actions;
    of_actions.reserve(actions.size());
    for (const Action& action : actions) {
        of_actions.push_back(bind_action(action, std::nullopt, own, taken));
    }
    std::vector<Binding> bindings = bind_clicks(boards, own, taken);
    append(bindings, std::move(of_actions));
    for (Binding& binding : bindings) {
        if (binding.keys.empty() && !binding.hidden) {
            binding.keys = claim_free_key(binding, taken);
        }
    }
    return bindings;
}

const Binding* find_binding(const std::vector<Binding>& bindings, Key key,
                            std::optional<BoardCell> cursor) {
    for (const Key wanted : {key, other_case(key)}) {
        for (const Binding& binding : bindings) {
            if (binding.is_open(cursor) && std::ranges::count(binding.keys, wanted) > 0) {
                return &binding;
            }
        }
    }
    return nullptr;
}

bool quits(const std::vector<Binding>& bindings, std::string_view command) {
    if (const auto exact = std::ranges::find(bindings, command, &Binding::command);
        exact != bindings.end()) {
        return exact->quits;
    }
    const std::string typed = gamehost::lowercase(gamehost::trim(command));
    return std::ranges::any_of(bindings, [&](const Binding& binding) {
        return binding.quits && gamehost::lowercase(binding.command) == typed;
    });
}

}  // namespace host::ui::visual
