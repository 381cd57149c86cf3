#include "testing/shrink.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <utility>

namespace host::testing {
namespace {

class Shrinker {
public:
    Shrinker(Script failing, const Attempt& attempt, const std::function<bool()>& may_go_on)
        : best{std::move(failing)}, attempt_{attempt}, may_go_on_{may_go_on} {}

    /// The last turn is the one that failed, so it stays. True if any other could go.
    bool drop_runs_of(std::ptrdiff_t length) {
        bool has_dropped = false;
        for (std::ptrdiff_t first = 0; first < spare_turns() && may_go_on_();) {
            Script plan = best;
            plan.turns.erase(plan.turns.begin() + first,
                             plan.turns.begin() + std::min(first + length, spare_turns()));
            if (adopt(plan)) {
                has_dropped = true;
            } else {
                // A move and the one that takes it back may stand at any place.
                first += length == 2 ? 1 : length;
            }
        }
        return has_dropped;
    }

    void halve_commands() {
        constexpr std::size_t readable_characters = 16;
        for (std::size_t index = 0; index < best.turns.size() && may_go_on_();) {
            const std::u32string text = to_code_points(best.turns[index].input.text);
            if (text.size() > readable_characters) {
                Script plan = best;
                plan.turns[index].input.text = to_utf8(text.substr(0, text.size() / 2));
                if (adopt(plan)) {
                    continue;
                }
            }
            ++index;
        }
    }

    [[nodiscard]] std::ptrdiff_t spare_turns() const { return std::ssize(best.turns) - 1; }

    Script best;

private:
    bool adopt(const Script& plan) {
        std::optional<Script> played = attempt_(plan);
        if (!played) {
            return false;
        }
        best = *std::move(played);
        return true;
    }

    const Attempt& attempt_;
    const std::function<bool()>& may_go_on_;
};

}  // namespace

Script shrink(Script failing, const Attempt& attempt, const std::function<bool()>& may_go_on) {
    Shrinker shrinker{std::move(failing), attempt, may_go_on};
    for (std::ptrdiff_t length = shrinker.spare_turns(); length > 2; length /= 2) {
        shrinker.drop_runs_of(length);
    }
    // Some moves can be dropped only together with the next, which takes them back.
    while (shrinker.drop_runs_of(2) || shrinker.drop_runs_of(1)) {
    }
    shrinker.halve_commands();
    return std::move(shrinker.best);
}

}  // namespace host::testing
