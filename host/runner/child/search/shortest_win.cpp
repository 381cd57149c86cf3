#include "runner/child/search/shortest_win.hpp"

#include "core/limits.hpp"

#include <algorithm>

namespace host::runner::search {

std::optional<std::vector<std::string>> ShortestWin::from(const State& start) {
    // States are looked up a few at a time, so that the processor fetches their slots at once.
    constexpr std::size_t batch = 64;
    constexpr std::size_t fetched_ahead = 8;
    note_reached(game_.copy_of(start), {}, 0);
    queue_new_states();
    for (game_.found.depth = 0; !queue_.empty(); queue_new_states()) {
        if (game_.found.depth == limits::one_seat_depth) {
            throw Stopped{Solution::Limit::depth};
        }
        ++game_.found.depth;
        for (std::size_t left = queue_.size(); left > 0; --left) {
            if (left > 2 * fetched_ahead) {
                __builtin_prefetch(queue_[2 * fetched_ahead].state);
                const auto* address =
                    static_cast<const char*>(queue_[fetched_ahead].state->address());
                __builtin_prefetch(address);
                __builtin_prefetch(address + 64);
            }
            if (const std::optional<Origin> win = try_commands(queue_.front())) {
                return commands_to(*win, start);
            }
            queue_.pop_front();
            if (reached_.size() >= batch) {
                queue_new_states();
            }
        }
    }
    return std::nullopt;
}

/// Returns the command that wins, if there is one.
std::optional<ShortestWin::Origin> ShortestWin::try_commands(const Waiting& parent) {
    const std::span<const std::string_view> commands = game_.commands(*parent.state);
    if (commands.empty()) {
        game_.release(*parent.state);
    }
    for (std::size_t index = 0; index < commands.size(); ++index) {
        const auto place = static_cast<std::uint16_t>(index);
        // The parent is not needed after its last command, so that one takes no copy.
        State& child = index + 1 < commands.size() ? game_.copy_of(*parent.state) : *parent.state;
        game_.play(child, commands[index]);
        if (!child.next().is_over()) {
            note_reached(child, parent, place);
        } else if (game_.outcome(child) == Outcome::won) {
            return Origin{parent.id, place};
        } else {
            game_.release(child);
        }
    }
    return std::nullopt;
}

void ShortestWin::note_reached(State& state, const Waiting& from, std::uint16_t command) {
    const std::string_view key = game_.key(state);
    const std::uint32_t hash = hash_of(key);
    // Many commands just take back the one before, and that can be seen without the index.
    if (hash == from.parent_hash && from.parent != 0 && game_.has_key() &&
        table_.has_key(from.parent, key)) {
        game_.release(state);
        return;
    }
    keys_ += key;
    reached_.push_back(
        {&state, {from.id, command}, hash, from.hash, static_cast<std::uint32_t>(key.size())});
}

void ShortestWin::queue_new_states() {
    for (const Reached& reached : reached_) {
        table_.prefetch_slot(reached.hash);
    }
    for (const Reached& reached : reached_) {
        table_.prefetch_key(reached.hash);
    }
    const char* key = keys_.data();
    for (const auto& [state, origin, hash, parent_hash, key_size] : reached_) {
        const auto [id, is_new] = game_.has_key() ? table_.insert({key, key_size}, hash, origin)
                                                  : std::pair{table_.append(origin), true};
        key += key_size;
        if (is_new) {
            queue_.push_back({state, id, hash, origin.parent(), parent_hash});
        } else {
            game_.release(*state);
        }
    }
    reached_.clear();
    keys_.clear();
}

/// The table holds only each command's place in its list, so the way is played again to spell them.
std::vector<std::string> ShortestWin::commands_to(Origin end, const State& start) {
    std::vector<std::uint32_t> places;
    for (Origin origin = end; origin.parent() != 0; origin = table_.get(origin.parent())) {
        places.push_back(origin.command());
    }
    std::reverse(places.begin(), places.end());

    std::vector<std::string> commands;
    State& state = game_.copy_of(start);
    for (const std::uint32_t place : places) {
        if (state.next().is_over()) {
            report_differing_copies();
        }
        const std::span<const std::string_view> open = game_.commands(state);
        if (place >= open.size()) {
            report_differing_copies();
        }
        game_.play(state, commands.emplace_back(open[place]));
    }
    return commands;
}

}  // namespace host::runner::search
