#include "core/nearest.hpp"

#include "core/unicode.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace host {
namespace {

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string> nearest(std::string_view typed,
                                   const std::vector<std::string>& candidates) {
    constexpr std::size_t longest_compared = 64;
    constexpr std::size_t shortest_abbreviation = 3;
    const std::string word = gamehost::lowercase(typed.substr(0, longest_compared));
    std::optional<std::string> best;
    std::size_t best_distance = 1 + std::clamp<std::size_t>((word.size() + 1) / 3, 1, 3);
    for (const std::string& candidate : candidates) {
        const std::string known = gamehost::lowercase(candidate);
        std::size_t distance = edit_distance(word, known);
        if (word.size() >= shortest_abbreviation && known.starts_with(word)) {
            distance = std::min<std::size_t>(distance, 1);
        }
        if (distance < best_distance) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& candidates) {
    const auto match = nearest(typed, candidates);
    return match ? " Did you mean " + in_quotes(*match) + "?" : "";
}

}  // namespace host
