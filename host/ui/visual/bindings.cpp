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
    const std::string wishes = gamehost::lowercase(binding.command.substr(0, 1) + binding.label);
    for (const char letter : wishes + std::string{spare_keys}) {
        const Key key = key_of(static_cast<unsigned char>(letter));
        if (spare_keys.find(letter) != std::string_view::npos && !taken.contains(other_case(key)) &&
            taken.insert(key).second) {
            return {key};
        }
    }
    return {};
}

}  // namespace

std::vector<Binding> bind_keys(const std::vector<Action>& actions) {
    std::set<Key> taken;
    std::vector<Binding> bindings;
    bindings.reserve(actions.size());
    for (const Action& action : actions) {
        const std::string& label = action.label.empty() ? action.command : action.label;
        bindings.push_back({.command = action.command,
                            .label = std::string{opening(label, label_bytes)},
                            .keys = claim_named_keys(action.keys, taken),
                            .hidden = action.hidden,
                            .quits = action.quits});
    }
    for (Binding& binding : bindings) {
        if (binding.keys.empty() && !binding.hidden) {
            binding.keys = claim_free_key(binding, taken);
        }
    }
    return bindings;
}

const Binding* find_binding(const std::vector<Binding>& bindings, Key key) {
    for (const Key wanted : {key, other_case(key)}) {
        for (const Binding& binding : bindings) {
            if (std::ranges::find(binding.keys, wanted) != binding.keys.end()) {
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
