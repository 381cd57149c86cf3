#include "session/difference.hpp"

#include "core/words.hpp"

#include <algorithm>

namespace host::session {
namespace {

std::string describe_result(const Score& score) {
    std::vector<std::string> notes{std::string{name_of(score.outcome)}, score.variant,
                                   score.details.empty() ? "" : describe_details(score.details),
                                   score.ranked ? "" : "unranked", score.cheated ? "cheated" : ""};
    std::erase(notes, "");
    return fmt::format("{} ({})", score.value, join(notes, ", "));
}

}  // namespace

std::string describe_details(const std::vector<Detail>& details) {
    std::vector<std::string> pairs;
    pairs.reserve(details.size());
    for (const Detail& detail : details) {
        pairs.push_back(fmt::format("{}={}", detail.name, detail.value));
    }
    std::ranges::sort(pairs);
    return "{" + join(pairs, ", ") + "}";
}

std::string describe_difference(const recording::History& recorded, const Score& replayed) {
    const std::optional<Score>& result = recorded.recording().result;
    const std::string before = result ? describe_result(*result)
                                      : std::to_string(recorded.score().value_or(replayed.value));
    const std::string now = result ? describe_result(replayed) : std::to_string(replayed.value);
    return before == now ? ""
                         : fmt::format(
                               "the replay differs from the recorded score: {} was recorded, and "
                               "the game now gives {}",
                               before, now);
}

}  // namespace host::session
